//! Finds the error that stands for one domain's error in another.

use crate::table::Codes;
use crate::{Domain, Error, Kind, Status};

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

    /// The domain that has the same rows with the other sign. Only the errno tables have one.
    #[doc(hidden)]
    const __OTHER_SIGN: Option<Codes> = None;
}

/// Translates the error `code` of the domain `source`, which has this `kind`.
#[inline]
pub(super) fn translate<T: FromKind>(source: Codes, code: i32, kind: Kind) -> Error<T> {
    let same = match T::__OTHER_SIGN {
        _ if source.runs.are(Status::<T>::CODES.runs) => Error::new(code),
        Some(other) if source.runs.are(other.runs) => Error::new(code.wrapping_neg()),
        _ => None,
    };
    match same {
        Some(error) if error.kind() != Kind::Unlisted => error,
        _ => T::from_kind(kind),
    }
}
