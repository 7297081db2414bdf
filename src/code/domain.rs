//! What a declared enum can do: check a call.

use core::{fmt::Debug, hash::Hash};

use crate::table::build::{Entry, Header};
use crate::{
    Error, Kind, RawCode, RawCount, Status, Success, Table, UnlistedCodeError,
    code::any_error::Descriptor, code::error::failure,
};

/// One library's set of codes. Only [`domain!`](crate::domain!) implements it.
///
/// ```
/// use retcode::{catalog::OpenCl, prelude::*};
///
/// assert_eq!(OpenCl::check(0), Ok(()));
/// assert_eq!(OpenCl::check(-5), Err(OpenCl::CL_OUT_OF_RESOURCES));
/// assert_eq!(OpenCl::check(-9999).unwrap_err().code(), -9999);
/// ```
pub trait Domain:
    Copy
    + Debug
    + Eq
    + Hash
    + Into<i32>
    + TryFrom<i32, Error = UnlistedCodeError<Self>>
    + Send
    + Sync
    + Declared
    + 'static
{
    /// Turns what a call returned into a `Result`.
    ///
    /// # Errors
    ///
    /// Every code outside `success` is an error, warnings and pending codes too: after one of them
    /// the call's output may be unset. [`Status::accept`] and [`Status::poll`] let them through.
    #[inline]
    fn check(code: impl RawCode) -> Result<(), Error<Self>> {
        Self::status(code).check()
    }

    /// Turns what a call returned into its count, where `success` is `n..`.
    ///
    /// ```
    /// use retcode::{catalog::Littlefs, prelude::*};
    ///
    /// assert_eq!(Littlefs::check_count(512), Ok(512));
    /// assert_eq!(Littlefs::check_count(-28_isize), Err(Littlefs::LFS_ERR_NOSPC));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). A value below `i32::MIN`, or a count beyond `usize`, is the
    /// error `i32::MIN`.
    #[inline]
    fn check_count(count: impl RawCount) -> Result<usize, Error<Self>>
    where
        Self: Counting,
    {
        let count = count.widen();
        let nearest_code = count.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Self::check(nearest_code)?;
        usize::try_from(count).map_err(|_| failure(i32::MIN))
    }

    /// Wraps what a call returned, to look at before deciding whether it is an error.
    #[inline]
    fn status(code: impl RawCode) -> Status<Self> {
        Status::new(code.into_code())
    }

    /// All that the domain declares, for tools.
    #[must_use]
    fn table() -> &'static Table {
        const { &Self::__TABLE }
    }
}

/// A domain whose `success` is `n..`. Only [`domain!`](crate::domain!) implements it.
#[diagnostic::on_unimplemented(
    message = "the calls of `{Self}` do not return counts",
    note = "`check_count` needs a domain declared with `success: n..`; use `check`"
)]
pub trait Counting: Domain + DeclaredCounting {}

/// Keeps `Counting` to the macro.
#[diagnostic::on_unimplemented(message = "`{Self}` is not declared with `success: n..`")]
pub trait DeclaredCounting {}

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
    /// The error closest to `kind`. With no close match, as for `Warning`, it is the domain's
    /// general failure.
    fn from_kind(kind: Kind) -> Error<Self>;
}

/// What `domain!` supplies. The names keep clear of the user's own, as a `Domain` bound exposes them.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "only `retcode::domain!` can implement `Domain`")]
pub trait Declared {
    /// Apart from the table, so that checking a call does not wait for it.
    const __SUCCESS: Success;

    /// The declaration, as `__TABLE` is built from it. A row that `#[cfg]` turns off is empty.
    const __HEADER: Header;
    const __ROWS: &'static [&'static [Entry]];

    /// Read its fields in `const` blocks: a reference to the whole would link every column.
    const __TABLE: Table;

    const __DESCRIPTOR: &'static Descriptor;

    /// Logs a code. Only the expansion has the names as literals, which defmt needs.
    #[cfg(feature = "defmt")]
    fn __defmt(code: i32, f: defmt::Formatter<'_>);
}
