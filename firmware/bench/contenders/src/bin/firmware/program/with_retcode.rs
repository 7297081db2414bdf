//! The whole program's error types, with retcode.

use retcode::catalog::{EspIdf, Littlefs, Lwip};
use retcode::{AnyError, Error, Report};

pub type AnyReport = Report<AnyError>;

#[derive(Debug, defmt::Format, thiserror::Error)]
pub enum OwnError {
    #[error(transparent)]
    EspIdf(#[from] Error<EspIdf>),
    #[error(transparent)]
    Littlefs(#[from] Error<Littlefs>),
    #[error(transparent)]
    Lwip(#[from] Error<Lwip>),
}

macro_rules! plain {
    ($Library:ident, $call:literal, $argument:expr) => {
        <retcode::catalog::$Library as retcode::Domain>::check(crate::c_call($argument))
    };
}

macro_rules! during {
    ($Library:ident, $call:literal, $argument:expr) => {
        retcode::ResultExt::during(
            crate::program::with_retcode::plain!($Library, $call, $argument),
            $call,
        )
    };
}

macro_rules! here {
    ($($call:tt)*) => {
        retcode::ResultExt::here(crate::program::with_retcode::plain!($($call)*))
    };
}

pub(super) use {during, here, plain};
