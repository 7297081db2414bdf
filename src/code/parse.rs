//! From text to a status.

use core::{fmt, num::IntErrorKind, str::FromStr};

use crate::table::{Found, TEXT};
use crate::{Domain, Status};

/// Reads a name, an alias or a number, in any letter case and with white space around it.
///
/// A number is decimal or `0x` hex. The upper half of `u32` is a bit pattern, which is how C logs a
/// negative code with `%u` or `%x`. Under `retcode_no_text` only numbers are read.
///
/// ```
/// use retcode::{catalog::OpenCl, Status};
///
/// for text in ["CL_OUT_OF_RESOURCES", "cl_out_of_resources\r\n", "-5", "-0x5", "0xFFFFFFFB"] {
///     assert_eq!(text.parse(), Ok(Status::<OpenCl>::new(-5)));
/// }
/// ```
impl<D: Domain> FromStr for Status<D> {
    type Err = ParseStatusError;

    fn from_str(text: &str) -> Result<Self, ParseStatusError> {
        let text = text.trim();
        let code = match text.as_bytes() {
            [] => Err(Cause::Empty),
            [b'+' | b'-' | b'0'..=b'9', ..] => number(text),
            _ if TEXT => {
                let (index, runs, names) = const {
                    (
                        D::__TABLE.name_index,
                        D::__TABLE.codes.runs,
                        D::__TABLE.names,
                    )
                };
                match index.find(runs, &names, text) {
                    Found::Code(code) => Ok(code),
                    Found::Nothing => Err(Cause::UnknownName),
                    Found::Several => Err(Cause::AmbiguousName),
                }
            }
            _ => Err(Cause::NoText),
        };
        code.map(Self::new).map_err(ParseStatusError)
    }
}

fn number(text: &str) -> Result<i32, Cause> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, radix) = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (digits, 16),
        _ => (unsigned, 10),
    };
    // `from_str_radix` would take a second sign.
    if digits.starts_with('+') {
        return Err(Cause::BadNumber);
    }
    let parsed = match radix {
        // The radix is spelled out so that its range check, which panics, is compiled away.
        16 => u32::from_str_radix(digits, 16),
        _ => digits.parse(),
    };
    match parsed {
        Ok(bits) if !text.starts_with('-') => Ok(bits.cast_signed()),
        Ok(magnitude) => 0_i32
            .checked_sub_unsigned(magnitude)
            .ok_or(Cause::OutOfRange),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(Cause::OutOfRange),
        Err(_) => Err(Cause::BadNumber),
    }
}

/// The error of parsing a [`Status`]. Its text names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseStatusError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cause {
    Empty,
    BadNumber,
    OutOfRange,
    UnknownName,
    AmbiguousName,
    NoText,
}

impl fmt::Display for ParseStatusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Cause::Empty => "expected a name or a number, found nothing",
            Cause::BadNumber => "not a decimal or 0x hex number",
            Cause::OutOfRange => "the number does not fit in 32 bits",
            Cause::UnknownName => "no code of this domain has that name",
            Cause::AmbiguousName => "several names differ only in letter case: spell it exactly",
            Cause::NoText => "a build with retcode_no_text holds no names: give the number",
        })
    }
}

impl core::error::Error for ParseStatusError {}
