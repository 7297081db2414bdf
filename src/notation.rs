//! Numbers, written the way a vendor's header writes them.

use core::fmt::{self, Write};
use core::num::NonZeroU32;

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

const DECIMAL: NonZeroU32 = NonZeroU32::new(10).unwrap();
const HEX: NonZeroU32 = NonZeroU32::new(16).unwrap();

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
        write_digits(
            f,
            magnitude,
            if self == Self::Decimal { DECIMAL } else { HEX },
        )
    }
}

/// Writes the highest digit first. A buffer would need `from_utf8`, which costs more than all this.
fn write_digits(f: &mut fmt::Formatter<'_>, mut number: u32, radix: NonZeroU32) -> fmt::Result {
    let mut unit = 1;
    while unit <= number / radix {
        unit = unit.wrapping_mul(radix.get());
    }
    while let Some(digit) = number.checked_div(unit) {
        let zero = if radix == HEX && digit > 9 {
            b'a' - 10
        } else {
            b'0'
        };
        f.write_char(char::from(zero.wrapping_add(digit as u8)))?;
        number = number.wrapping_sub(digit.wrapping_mul(unit));
        unit /= radix;
    }
    Ok(())
}
