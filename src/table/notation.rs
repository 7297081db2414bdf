//! Numbers, written the way a vendor's header writes them.

use core::fmt::{self, Write};

/// How a domain prints its codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `-5`
    #[default]
    Decimal,
    /// `0x80100001`: the 32 bits, with no sign.
    Hex,
    /// `-0x3e00`
    SignedHex,
}

impl Notation {
    /// Writes `code` without core's integer formatter, which would be the largest part of `Display`.
    pub(crate) fn write(self, f: &mut fmt::Formatter<'_>, code: i32) -> fmt::Result {
        let mut magnitude = code.cast_unsigned();
        if code < 0 && self != Self::Hex {
            f.write_char('-')?;
            magnitude = code.unsigned_abs();
        }
        if self != Self::Decimal {
            f.write_str("0x")?;
        }
        write_digits(f, magnitude, if self == Self::Decimal { 10 } else { 16 })
    }
}

/// Writes the highest digit first, and never divides. A buffer would need `from_utf8`, and on a
/// Cortex-M0 a division needs a library routine: each is several times the size of all this.
fn write_digits(f: &mut fmt::Formatter<'_>, mut number: u32, radix: u32) -> fmt::Result {
    // The unit of the next digit is the highest power of the radix that does not exceed this.
    let mut ceiling = number;
    loop {
        let mut unit = 1_u32;
        // The first test stops short of an overflow, at 10^9 or at 16^7.
        while unit < 1 << 28 && unit.wrapping_mul(radix) <= ceiling {
            unit = unit.wrapping_mul(radix);
        }

        let mut digit = b'0';
        while let Some(rest) = number.checked_sub(unit) {
            number = rest;
            digit = if radix == 16 && digit == b'9' {
                b'a'
            } else {
                digit.wrapping_add(1)
            };
        }
        f.write_char(digit.into())?;

        if unit == 1 {
            return Ok(());
        }
        ceiling = unit.wrapping_sub(1);
    }
}
