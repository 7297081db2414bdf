//! Any code of a domain: listed or not, success or not.

use core::{fmt, marker::PhantomData, task::Poll};

use crate::code::text::{DisplayWith, Text, write_description, write_label, write_token};
use crate::table::{Codes, TEXT};
use crate::{Domain, Error, Kind};

/// Any code of the domain `D`: listed or not, success or not.
///
/// Use it where a call has more than two outcomes, and to hand a `Result` back to C.
///
/// ```
/// use retcode::{catalog::{Littlefs, Vulkan}, prelude::*, Kind, Status};
///
/// let status = Vulkan::status(5);
/// assert_eq!(status.name(), Some("VK_INCOMPLETE"));
/// assert_eq!(status.kind(), Kind::Warning);
/// assert_eq!(Vulkan::status(77).to_string(), "unlisted code (vulkan:77)");
///
/// assert_eq!(Status::from(Err(Littlefs::LFS_ERR_IO)).code(), -5);
/// ```
///
/// It has the layout of an `i32`, so an `extern` function may return it, but only where the C type
/// is 32 bits wide: an `int8_t` of -5 can arrive as 251. Never declare such a function to return the
/// domain's enum, because an unlisted code would then be undefined behaviour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "this may be a failure: call `check`, `accept` or `poll`"]
#[repr(transparent)]
pub struct Status<D> {
    code: i32,
    domain: PhantomData<fn() -> D>,
}

impl<D: Domain> Status<D> {
    /// Which codes the domain has. It is read here in a constant, so that the rest of the table is
    /// not linked.
    pub(crate) const CODES: Codes = D::__TABLE.codes;

    /// A domain without masks does not link the code that reads parts.
    pub(crate) const HAS_MASKS: bool = Self::CODES.has_parts();

    /// Wraps a code.
    #[inline]
    pub const fn new(code: i32) -> Self {
        Self {
            code,
            domain: PhantomData,
        }
    }

    /// The number.
    #[inline]
    #[must_use]
    pub const fn code(self) -> i32 {
        self.code
    }

    /// The vendor's name. This is `None` if the code has no row, and always under `retcode_no_text`.
    #[must_use]
    pub const fn name(self) -> Option<&'static str> {
        if TEXT {
            Self::CODES.name(&const { D::__TABLE.names }, self.code)
        } else {
            None
        }
    }

    /// What the code means, in words. This is `None` if the code has no row or the row has no doc
    /// comment, and always under `retcode_no_text`.
    #[must_use]
    pub const fn description(self) -> Option<&'static str> {
        if TEXT {
            Self::CODES.description(const { D::__TABLE.descriptions }, self.code)
        } else {
            None
        }
    }

    /// What the code means, in portable terms.
    #[must_use]
    pub const fn kind(self) -> Kind {
        if D::__SUCCESS.contains(self.code) {
            Kind::Success
        } else if Self::HAS_MASKS {
            Self::CODES.kind(const { D::__TABLE.kinds }, self.code)
        } else {
            Self::CODES.kind_of_row(const { D::__TABLE.kinds }, self.code)
        }
    }

    /// The enum's variant, if the code has one of the domain's own rows.
    #[must_use]
    pub fn variant(self) -> Option<D> {
        D::try_from(self.code).ok()
    }

    /// Prints as `Display` does, and then the description. For a code that is made of parts, it
    /// prints the description of each part.
    ///
    /// `Display` leaves it out, so that descriptions are linked only where they are asked for.
    pub fn describe(self) -> impl fmt::Display + use<D> {
        DisplayWith(move |f: &mut fmt::Formatter<'_>| {
            fmt::Display::fmt(&self, f)?;
            if TEXT {
                write_description(
                    f,
                    Self::CODES,
                    const { D::__TABLE.descriptions },
                    self.code,
                    Self::HAS_MASKS && self.check().is_err(),
                )?;
            }
            Ok(())
        })
    }

    /// Gives `Ok` if the code is inside `success`.
    ///
    /// # Errors
    ///
    /// Every other code is an error, even a warning or a pending code.
    #[inline]
    pub const fn check(self) -> Result<(), Error<D>> {
        match Error::new(self.code) {
            None => Ok(()),
            Some(error) => Err(error),
        }
    }

    /// Like [`check`](Self::check), but lets `expected` codes through, and tells which one came.
    ///
    /// ```
    /// use retcode::{catalog::Vulkan, prelude::*};
    ///
    /// let expected = [Vulkan::VK_SUBOPTIMAL_KHR];
    /// assert_eq!(Vulkan::status(0).accept(&expected), Ok(None));
    /// assert_eq!(Vulkan::status(1000001003).accept(&expected), Ok(Some(expected[0])));
    /// assert_eq!(Vulkan::status(2).accept(&expected), Err(Vulkan::VK_TIMEOUT));
    /// ```
    ///
    /// # Errors
    ///
    /// Every code that is neither a success nor expected is an error.
    #[inline]
    pub fn accept(self, expected: &[Error<D>]) -> Result<Option<Error<D>>, Error<D>> {
        match self.check() {
            Ok(()) => Ok(None),
            Err(error) if expected.contains(&error) => Ok(Some(error)),
            Err(error) => Err(error),
        }
    }

    /// Like [`check`](Self::check), but gives `Pending` for a code of that kind.
    ///
    /// ```
    /// use core::task::Poll;
    /// use retcode::{catalog::CudaDriver, prelude::*};
    ///
    /// assert_eq!(CudaDriver::status(0).poll(), Poll::Ready(Ok(())));
    /// assert_eq!(CudaDriver::status(600).poll(), Poll::Pending);
    /// assert!(matches!(CudaDriver::status(700).poll(), Poll::Ready(Err(_))));
    /// ```
    #[inline]
    pub const fn poll(self) -> Poll<Result<(), Error<D>>> {
        match self.kind() {
            Kind::Pending => Poll::Pending,
            _ => Poll::Ready(self.check()),
        }
    }
}

impl<D: Domain> From<D> for Status<D> {
    fn from(variant: D) -> Self {
        Self::new(variant.into())
    }
}

impl<D: Domain> From<Error<D>> for Status<D> {
    fn from(error: Error<D>) -> Self {
        error.status()
    }
}

impl<D: Domain> From<Status<D>> for i32 {
    fn from(status: Status<D>) -> Self {
        status.code()
    }
}

/// Turns a result back into a code for C. `Ok(())` gives the lowest success code.
impl<D: Domain> From<Result<(), Error<D>>> for Status<D> {
    fn from(result: Result<(), Error<D>>) -> Self {
        match result {
            Ok(()) => Self::new(D::__SUCCESS.lowest()),
            Err(error) => error.status(),
        }
    }
}

/// | The code | Prints as |
/// | --- | --- |
/// | has a row, its own or an included one | `CL_OUT_OF_RESOURCES (opencl:-5)` |
/// | is made of listed parts | `HAL_I2C_ERROR_BERR + HAL_I2C_ERROR_AF (stm32-i2c:0x5)` |
/// | has listed parts, and bits left over | `SQLITE_IOERR + ? (sqlite:25354)` |
/// | is a success with no row | `success (littlefs:7)` |
/// | is any other code | `unlisted code (opencl:-9999)` |
///
/// Under `retcode_no_text` every code prints as `opencl:-5`.
/// Width and precision are ignored, since padding would cost more flash than the rest.
impl<D: Domain> fmt::Display for Status<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (domain, notation) = const { (D::__TABLE.header.name, D::__TABLE.header.notation) };
        let is_success = D::__SUCCESS.contains(self.code);
        if !TEXT {
            D::__link_table();
        }
        if TEXT && Self::HAS_MASKS && !is_success {
            write_label(f, Self::CODES.parts(self.code), |part| {
                Self::new(part).name()
            })?;
            return write_token(f, domain, notation, self.code);
        }
        let text = Text {
            name: self.name(),
            is_success,
            domain,
            notation,
            code: self.code,
        };
        text.fmt(f)
    }
}

impl<D: Domain> fmt::Debug for Status<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
