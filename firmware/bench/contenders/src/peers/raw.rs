//! The raw `i32`. As a `NonZeroI32`, its `Result` is the very integer that C returned.

use core::num::NonZeroI32;

pub type Error = NonZeroI32;

#[inline]
pub fn check(code: i32) -> Result<(), Error> {
    NonZeroI32::new(code).map_or(Ok(()), Err)
}

pub fn name(_: i32) -> Option<&'static str> {
    None
}

pub fn parse(_: &str) -> Option<i32> {
    None
}
