//! One error module, written six ways in Rust. The seventh contender, a C `switch`, is `switch.c`.
//!
//! Each has `check`, and where it can `name`, `parse`, `Display` and `defmt::Format`. The peers'
//! `Display` prints what retcode's does.
#![no_std]

#[macro_use]
mod peers;

/// retcode's whole error module is the declaration. The functions only give it the common shape.
macro_rules! with_retcode {
    ($domain:literal $($rows:tt)*) => {
        use retcode::{Domain, Status};

        pub type Error = retcode::Error<Codes>;

        retcode::domain! {
            name: $domain,
            success: 0,
            pub enum Codes { $($rows)* }
        }

        #[inline]
        pub fn check(code: i32) -> Result<(), Error> {
            Codes::check(code)
        }

        #[inline]
        pub fn name(code: i32) -> Option<&'static str> {
            Codes::status(code).name()
        }

        #[inline]
        pub fn parse(name: &str) -> Option<i32> {
            name.parse().ok().map(Status::<Codes>::code)
        }
    };
}

macro_rules! contenders {
    ($domain:literal { $($plain:tt)* } { $($packed:tt)* } { $($declaration:tt)* }) => {
        pub const ROWS: &[(i32, &str)] = rows!($($plain)*);

        pub use crate::peers::raw;
        pub mod hand_enum { hand_enum!($domain $($plain)*); }
        pub mod derives { derives!($domain $($plain)*); }
        pub mod newtype { newtype!($domain $($plain)*); }
        pub mod packed { packed!($domain, $($packed)*); }
        pub mod retcode { with_retcode!($domain $($declaration)*); }
    };
}

macro_rules! rows {
    ($($Variant:ident = $code:literal => $name:literal,)*) => { &[$(($code, $name)),*] };
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
