//! Uses of the generic code, so that it is compiled for each target.
#![allow(clippy::missing_errors_doc)]

use core::fmt::{self, Write};

use codes::{prelude::*, AnyError, Error, LastError, Reason, Report, Status};

use crate::domains::{Disk, Radio, Tls};
use crate::subsets::{BusyError, SendError};

/// Mixes three domains, with and without context.
pub fn upload(tls: i16, radio: u32, disk: isize) -> Result<usize, Report<AnyError, Reason<16>>> {
    Tls::check(tls)?;
    Radio::check(radio).during("tx")?;
    let count = Disk::check_count(disk).during("write");
    Ok(count.reason::<16>(format_args!("after {tls} bytes"))?)
}

/// Narrows an error and widens it again.
pub fn retry(error: Error<Radio>) -> Result<SendError, Error<Radio>> {
    BusyError::try_from(error).map(SendError::from)
}

/// Notes a failure, and hands the code back to C.
pub fn callback(slot: &LastError<AnyError>, code: i32) -> Status<Disk> {
    slot.record(Disk::check(code)).into()
}

/// Reads a name or a number, and writes what it means.
pub fn explain(text: &str, out: &mut dyn Write) -> fmt::Result {
    match text.parse::<Status<Radio>>() {
        Ok(status) => write!(out, "{}", status.describe()),
        Err(error) => write!(out, "{error}"),
    }
}

/// Notes a failure from an interrupt, as an errno.
#[cfg(feature = "no-std-features")]
pub fn interrupt(slot: &codes::SharedLastError<Error<codes::catalog::Zephyr>>, code: u32) -> bool {
    slot.record(Radio::check(code).map_err(Error::translate::<codes::catalog::Zephyr>))
        .is_ok()
}
