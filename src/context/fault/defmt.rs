//! A fault through defmt.

use defmt::{Format, Formatter, write};

use super::UNKNOWN_LINE;
use crate::Fault;

/// Needs the feature `defmt`. The host prints the token that `Display` does.
impl Format for Fault {
    fn format(&self, f: Formatter<'_>) {
        let (domain, code, file) = (self.domain_hash(), self.code, self.file_hash());
        // Each argument has a hint, or the decoder would give it the hint of an outer `{:x}`.
        write!(
            f,
            "fault({=u32:06x}/{=i32:01}@{=u32:06x}/",
            domain, code, file
        );
        match self.line {
            UNKNOWN_LINE => write!(f, "?)"),
            line => write!(f, "{=u16:01})", line.get()),
        }
    }
}
