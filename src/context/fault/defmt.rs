//! A fault through defmt.

use defmt::{Format, Formatter, write};

use super::UNKNOWN_LINE;
use crate::Fault;

/// Needs the feature `defmt`. The host prints the token that `Display` does.
impl Format for Fault {
    fn format(&self, f: Formatter<'_>) {
        let [_, low, high] = self.to_words();
        let packed = u64::from(high) << 32 | u64::from(low);
        // The host cuts the fields out of `packed`. Each field has a display hint of its own,
        // because otherwise it would inherit the caller's, such as `{:x}`.
        match self.line {
            UNKNOWN_LINE => write!(
                f,
                "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/?)",
                packed, self.code
            ),
            _ => write!(
                f,
                "fault({0=0..24:06x}/{1=i32:01}@{0=24..48:06x}/{0=48..64:01})",
                packed, self.code
            ),
        }
    }
}
