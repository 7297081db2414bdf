//! The integer types that C hands back.

/// An integer of up to 32 bits, which [`Domain::check`](crate::Domain::check) takes as it comes.
///
/// A `u32` is taken as its bit pattern, and narrower types by value. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer of up to 32 bits",
    note = "for a wider integer, use `Status::try_from`, or `check_count` if it is a count"
)]
pub trait RawCode: sealed::Code {}

/// What [`Domain::check_count`](crate::Domain::check_count) takes: a [`RawCode`], an `isize` or an
/// `i64`. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `isize`, an `i64` or an integer of up to 32 bits"
)]
pub trait RawCount: sealed::Count {}

pub(crate) mod sealed {
    pub trait Code: Copy {
        fn into_code(self) -> i32;
    }

    pub trait Count: Copy {
        fn widen(self) -> i64;
    }
}

macro_rules! raw_codes {
    ($($Int:ty)*) => {$(
        impl RawCode for $Int {}
        impl sealed::Code for $Int {
            #[inline]
            fn into_code(self) -> i32 {
                self as i32
            }
        }

        impl RawCount for $Int {}
        impl sealed::Count for $Int {
            #[inline]
            fn widen(self) -> i64 {
                self as i32 as i64
            }
        }
    )*};
}
raw_codes!(i8 u8 i16 u16 i32 u32);

macro_rules! wide_counts {
    ($($Int:ty)*) => {$(
        impl RawCount for $Int {}
        impl sealed::Count for $Int {
            #[inline]
            fn widen(self) -> i64 {
                self as i64
            }
        }
    )*};
}
wide_counts!(isize i64);
