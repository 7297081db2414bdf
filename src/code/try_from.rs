//! Conversions from an integer that can fail: to a status, and to the enum.

use core::fmt;

use crate::{Domain, Status, Success};

/// The error of `D::try_from`: the code has no variant. It keeps the code.
///
/// ```
/// use retcode::catalog::Stm32Hal;
///
/// assert_eq!(Stm32Hal::try_from(2), Ok(Stm32Hal::Busy));
/// assert_eq!(Stm32Hal::try_from(9).unwrap_err().code(), 9);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UnlistedCodeError<D>(Status<D>);

/// The constructor that num_enum calls.
pub const fn unlisted<D: Domain>(code: i32) -> UnlistedCodeError<D> {
    UnlistedCodeError(Status::new(code))
}

/// What the enum's `Debug` prints, from the column of its `variants`.
pub fn variant_name<D: Domain + Into<i32>>(variant: D, variants: &[&'static str]) -> &'static str {
    let rank = Status::<D>::CODES.runs.rank_of(variant.into());
    rank.and_then(|rank| variants.get(rank)).unwrap_or(&"")
}

impl<D: Domain> UnlistedCodeError<D> {
    /// The number.
    #[must_use]
    pub const fn code(self) -> i32 {
        self.0.code()
    }
}

impl<D: Domain> fmt::Display for UnlistedCodeError<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no variant for ")?;
        self.0.fmt(f)
    }
}

impl<D: Domain> fmt::Debug for UnlistedCodeError<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<D: Domain> core::error::Error for UnlistedCodeError<D> {}

/// The error of `Status::try_from`: the integer is not a 32-bit code. It prints the integer.
///
/// Any value of an `i32` is a code. So is the upper half of `u32`, as its bit pattern, but only
/// where `success` is one value: where it is `n..`, such a number is a count.
///
/// ```
/// use retcode::{catalog::{Littlefs, OpenCl}, Status};
///
/// assert_eq!(Status::<OpenCl>::try_from(0xffff_fffb_u64), Ok(Status::new(-5)));
/// assert!(Status::<Littlefs>::try_from(0xffff_fffb_u64).is_err());
///
/// let error = Status::<OpenCl>::try_from(1_i64 << 32).unwrap_err();
/// assert_eq!(error.to_string(), "4294967296 is out of range for a 32-bit code");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OutOfRangeError {
    negative: bool,
    magnitude: u128,
}

impl fmt::Display for OutOfRangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.negative { "-" } else { "" };
        write!(
            f,
            "{sign}{} is out of range for a 32-bit code",
            self.magnitude
        )
    }
}

impl core::error::Error for OutOfRangeError {}

// The 32-bit types are here as well, so that code which passes a `c_long` builds on every target.
macro_rules! status_from {
    ($($Int:ty)*) => {$(
        impl<D: Domain> TryFrom<$Int> for Status<D> {
            type Error = OutOfRangeError;

            #[inline]
            fn try_from(value: $Int) -> Result<Self, OutOfRangeError> {
                match (i32::try_from(value), u32::try_from(value), D::__SUCCESS) {
                    (Ok(code), ..) => Ok(Self::new(code)),
                    (_, Ok(bits), Success::Exactly(_)) => Ok(Self::new(bits.cast_signed())),
                    _ => Err(OutOfRangeError {
                        negative: u128::try_from(value).is_err(),
                        magnitude: value.abs_diff(0) as u128,
                    }),
                }
            }
        }
    )*};
}
status_from!(i32 u32 i64 u64 i128 u128 isize usize);
