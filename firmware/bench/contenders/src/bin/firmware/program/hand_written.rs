//! The whole program's error types, as they are usually written without retcode.

use core::num::NonZeroI32;

use contenders::{esp_idf, littlefs, lwip};

/// Each newtype logs its code's name as an interned string.
#[derive(Clone, Copy, defmt::Format)]
pub enum Error {
    EspIdf(esp_idf::Error),
    Littlefs(littlefs::Error),
    Lwip(lwip::Error),
}

/// The error, and the interned name of the call that failed.
#[derive(Clone, Copy, defmt::Format)]
pub struct Located(pub defmt::Str, pub Error);

#[inline]
pub fn check(code: i32, is_failure: bool) -> Result<(), NonZeroI32> {
    match NonZeroI32::new(code) {
        Some(code) if is_failure => Err(code),
        _ => Ok(()),
    }
}

macro_rules! raw {
    // A positive result from littlefs is a count.
    (Littlefs, $call:literal, $argument:expr) => {{
        let code = crate::c_call($argument);
        crate::program::hand_written::check(code, code < 0)
    }};
    ($Library:ident, $call:literal, $argument:expr) => {
        crate::program::hand_written::check(crate::c_call($argument), true)
    };
}

macro_rules! newtype {
    (EspIdf) => {
        contenders::esp_idf::Error
    };
    (Littlefs) => {
        contenders::littlefs::Error
    };
    (Lwip) => {
        contenders::lwip::Error
    };
}

macro_rules! named {
    ($Library:ident, $call:literal, $argument:expr) => {{
        use crate::program::hand_written::{Error, newtype, raw};
        raw!($Library, $call, $argument).map_err(|code| Error::$Library(newtype!($Library)(code)))
    }};
}

macro_rules! located {
    ($Library:ident, $call:literal, $argument:expr) => {{
        use crate::program::hand_written::{Located, named};
        named!($Library, $call, $argument).map_err(|error| Located(defmt::intern!($call), error))
    }};
}

pub(super) use {located, named, newtype, raw};
