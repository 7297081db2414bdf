//! What people write instead of using retcode. `derives`, `hand_enum` and `newtype` are the usual
//! Rust, and `packed` is Rust that is packed by hand.

use core::fmt::{self, Display};

#[macro_use]
mod derives;
#[macro_use]
mod hand_enum;
#[macro_use]
mod newtype;
#[macro_use]
pub mod packed;
pub mod raw;

/// Prints `NAME (domain:code)` in pieces, which takes less flash than `write!`.
#[inline]
pub fn print(f: &mut fmt::Formatter, name: Option<&str>, prefix: &str, code: i32) -> fmt::Result {
    f.write_str(name.unwrap_or("unlisted code"))?;
    f.write_str(prefix)?;
    code.fmt(f)?;
    f.write_str(")")
}
