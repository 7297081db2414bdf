//! Finds the error that stands for one domain's error in another.

use crate::table::Codes;
use crate::{AnyError, Domain, Error, Kind, Status};

/// A domain that can stand for any failure, so that errors can be
/// [translated](Error::translate) into it.
///
/// ```
/// use retcode::{catalog::Stm32Hal, Error, FromKind, Kind};
///
/// retcode::domain! {
///     name: "flash",
///     success: 0,
///     enum Flash {
///         Failed = -1 => FLASH_FAILED: Other,
///         Busy = -2 => FLASH_BUSY: Busy,
///     }
/// }
///
/// impl FromKind for Flash {
///     fn from_kind(kind: Kind) -> Error<Self> {
///         match kind {
///             Kind::Busy => Self::FLASH_BUSY,
///             _ => Self::FLASH_FAILED,
///         }
///     }
/// }
///
/// assert_eq!(Stm32Hal::HAL_BUSY.translate(), Flash::FLASH_BUSY);
/// ```
pub trait FromKind: Domain {
    /// The error closest to `kind`. If none is close, as for `Warning`, it is the domain's general
    /// failure.
    ///
    /// The result often goes back to C from a callback. Never give a code that the library would
    /// act on, such as one that it takes for "no such file" or for the end of the data.
    fn from_kind(kind: Kind) -> Error<Self>;
}

/// Translates the error `code` of the domain `source`, which has this `kind`.
#[inline]
pub(super) fn translate<T: FromKind>(source: Codes, code: i32, kind: Kind) -> Error<T> {
    same_row(source, code).unwrap_or_else(|| T::from_kind(kind))
}

/// The error of the domain `T` that is exactly `error`, if there is one.
#[must_use]
pub fn same_error<T: Domain>(error: AnyError) -> Option<Error<T>> {
    let row = || same_row(error.descriptor().codes, error.code());
    error.downcast().or_else(row)
}

/// The error of `T` that has the row of `code`, or the row that it was included from.
#[inline]
fn same_row<T: Domain>(mut source: Codes, mut code: i32) -> Option<Error<T>> {
    let (target, other_sign) = const { (Status::<T>::CODES, T::__HEADER.other_sign) };
    loop {
        let found = target.counterpart(other_sign, code, source.runs);
        match found.and_then(Error::<T>::new) {
            Some(error) if error.kind() != Kind::Unlisted => return Some(error),
            _ => (source, code) = source.source(code)?,
        }
    }
}
