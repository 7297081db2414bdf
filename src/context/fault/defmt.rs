//! A fault through defmt.

use defmt::{Format, Formatter, write};

use super::UNKNOWN_LINE;
use crate::Fault;

/// Needs the feature `defmt`. The host prints the token that `Display` does.
impl Format for Fault {
    fn format(&self, f: Formatter<'_>) {
        // The host cuts the fields out of `packed`. Each field has a display hint of its own,
        // because otherwise it would inherit the caller's, such as `{:x}`.
        let (packed, code) = (packed(*self), self.0.code);
        match self.0.line {
            UNKNOWN_LINE => write!(
                f,
                "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/?)",
                packed, code
            ),
            _ => write!(
                f,
                "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/{0=48..64:01})",
                packed, code
            ),
        }
    }
}

/// Writes the token without its closing bracket. `format` does not call this, because the bracket
/// would then be one more item to send.
pub(crate) fn write_open(f: Formatter<'_>, fault: Fault) {
    let (packed, code) = (packed(fault), fault.0.code);
    match fault.0.line {
        UNKNOWN_LINE => write!(
            f,
            "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/?",
            packed, code
        ),
        _ => write!(
            f,
            "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/{0=48..64:01}",
            packed, code
        ),
    }
}

/// The domain, the file and the line.
#[inline(always)]
fn packed(fault: Fault) -> u64 {
    let [_, low, high] = fault.to_words();
    u64::from(high) << 32 | u64::from(low)
}
