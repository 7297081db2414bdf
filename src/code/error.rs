//! A code outside `success`.

use core::{fmt, marker::PhantomData, num::NonZeroI32};

use crate::{Domain, FromKind, Kind, Status};

/// Any code of the domain `D` that is outside `success`, listed or not.
///
/// `Result<(), Error<D>>` is four bytes. Each row that is not a success has a constant under the
/// vendor's name, which works as a pattern:
///
/// ```
/// use retcode::{catalog::OpenCl, prelude::*, Kind};
///
/// let advice = |code| match OpenCl::check(code) {
///     Ok(()) => "go on",
///     Err(OpenCl::CL_OUT_OF_RESOURCES) => "use less",
///     Err(e) if e.kind() == Kind::InvalidArgument => "mend the call",
///     Err(_) => "give up",
/// };
/// assert_eq!([-5, -30, -9999].map(advice), ["use less", "mend the call", "give up"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error<D> {
    /// The code XOR the lowest success code. That frees zero for `Ok`, even where 0 is a failure.
    ///
    /// Invariant: the code is outside `success`.
    bits: NonZeroI32,
    domain: PhantomData<fn() -> D>,
}

impl<D: Domain> Error<D> {
    /// Wraps a code, unless it is a success.
    #[inline]
    #[must_use]
    pub const fn new(code: i32) -> Option<Self> {
        match NonZeroI32::new(code ^ D::__SUCCESS.lowest()) {
            Some(bits) if !D::__SUCCESS.contains(code) => Some(Self {
                bits,
                domain: PhantomData,
            }),
            _ => None,
        }
    }

    /// The number.
    #[inline]
    #[must_use]
    pub const fn code(self) -> i32 {
        self.bits.get() ^ D::__SUCCESS.lowest()
    }

    /// The vendor's name. `None` for an unlisted code, and for all under `retcode_no_text`.
    #[must_use]
    pub const fn name(self) -> Option<&'static str> {
        self.status().name()
    }

    /// What the code means, in words. `None` where [`name`](Self::name) is, and for a row with no
    /// doc comment.
    #[must_use]
    pub const fn description(self) -> Option<&'static str> {
        self.status().description()
    }

    /// What the code means, in portable terms. It is never `Success`.
    #[must_use]
    pub const fn kind(self) -> Kind {
        self.status().kind()
    }

    /// The enum's variant, if the code is listed.
    #[must_use]
    pub fn variant(self) -> Option<D> {
        self.status().variant()
    }

    /// Prints as `Display` does, and then the description.
    ///
    /// `Display` leaves it out, so that descriptions are linked only where they are asked for.
    pub fn describe(self) -> impl fmt::Display + use<D> {
        self.status().describe()
    }

    /// The error of the domain `T` that is closest in [kind](Self::kind).
    ///
    /// ```
    /// use retcode::catalog::{Stm32Hal, Zephyr};
    ///
    /// assert_eq!(Stm32Hal::HAL_TIMEOUT.translate::<Zephyr>(), Zephyr::ETIMEDOUT);
    /// assert_eq!(Stm32Hal::HAL_ERROR.translate::<Zephyr>().code(), -5);
    /// ```
    ///
    /// Many codes share a kind. For an exact mapping, `match` on the constants.
    #[must_use]
    pub fn translate<T: FromKind>(self) -> Error<T> {
        T::from_kind(self.kind())
    }

    #[inline]
    pub(crate) const fn status(self) -> Status<D> {
        Status::new(self.code())
    }
}

/// [`Error::new`] for a code that is known to be outside `success`.
#[inline]
pub const fn failure<D: Domain>(code: i32) -> Error<D> {
    match Error::new(code) {
        Some(error) => error,
        // Not reached, but no panic either. This is the complement of the lowest success code,
        // which is outside `success` under both rules.
        None => Error {
            bits: const { NonZeroI32::new(!0).unwrap() },
            domain: PhantomData,
        },
    }
}

impl<D: Domain> From<Error<D>> for i32 {
    fn from(error: Error<D>) -> Self {
        error.code()
    }
}

/// Prints as [`Status`] does.
impl<D: Domain> fmt::Display for Error<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.status().fmt(f)
    }
}

impl<D: Domain> fmt::Debug for Error<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<D: Domain> core::error::Error for Error<D> {}
