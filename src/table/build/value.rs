//! Takes an integer constant of any type, and checks that it is a 32-bit code.

use super::mistake::mistake;
use crate::Success;

/// An integer type.
#[diagnostic::on_unimplemented(
    message = "a code must be an integer, not `{Self}`",
    note = "for a variant of a C enum, add `as i32`"
)]
pub trait Integer: Copy {
    const SIGNED: bool;
}

/// An integer type other than `i128`.
pub trait Narrow: Integer {}

macro_rules! narrow {
    ($($Int:ty)*) => {$(
        #[diagnostic::do_not_recommend]
        impl Integer for $Int {
            const SIGNED: bool = <$Int>::MIN != 0;
        }
        impl Narrow for $Int {}
    )*};
}
narrow!(i8 u8 i16 u16 i32 u32 i64 u64 u128 isize usize);

#[diagnostic::do_not_recommend]
impl Integer for i128 {
    const SIGNED: bool = true;
}

/// Finds out whether a constant's type is signed, and gives the type `i128` to one that has none.
///
/// Left alone, `0x8010_0000 + 1` would be worked out as an `i32`, and overflow. The compiler tries
/// a method that takes `self` before one that takes `&self`, so such a constant becomes an `i128`.
pub struct Typed<T: Integer>(pub T);

impl Typed<i128> {
    pub const fn is_signed(self) -> bool {
        true
    }
}

impl<T: Narrow> Typed<T> {
    pub const fn is_signed(&self) -> bool {
        T::SIGNED
    }
}

/// Gives the constant if it fits `i32` or `u32`, and else stops the build with `what` and `message`.
///
/// It takes the constant as an `i128`, and as the user wrote it.
pub const fn checked(signed: bool, value: i128, source: &str, what: &str, message: &str) -> i64 {
    if value <= u32::MAX as i128 && value >= if signed { i32::MIN as i128 } else { 0 } {
        return value as i64;
    }
    // The complement of 32 bits, as in `!(1 << 31)`, has ones above them when it is worked out wide.
    if let ([b'!', ..], true, -0x1_0000_0000..0) = (source.as_bytes(), signed, value) {
        return value as i32 as i64;
    }
    mistake(&["`", what, "` ", message])
}

/// The rule for `success: VALUE`.
pub const fn exactly(value: i64) -> Success {
    Success::Exactly(value as i32)
}

/// The rule for `success: VALUE..`.
pub const fn at_least(value: i64) -> Success {
    Success::AtLeast(value as i32)
}
