//! One error module, written six ways in Rust. The seventh contender, a C `switch`, is `switch.c`.
//!
//! Each has `check`, and most have `name`, `parse`, `Display` and `defmt::Format` too. The peers'
//! `Display` prints the same text as retcode's.
#![no_std]

#[macro_use]
mod peers;

/// retcode's whole error module is the declaration. The functions only give it the common shape.
macro_rules! with_retcode {
    ($domain:literal { $($fields:tt)* } $($rows:tt)*) => {
        use retcode::{Domain, Status};

        pub type Error = retcode::Error<Codes>;

        retcode::domain! {
            name: $domain,
            success: 0,
            $($fields)*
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
        pub mod retcode { with_retcode!($domain {} $($declaration)*); }
    };
}

/// One table, declared with each optional field of `domain!` in turn, and the catalog's Mbed TLS.
#[cfg(feature = "firmware")]
macro_rules! fields {
    ({ $($first:tt)* } { $($second:tt)* }) => {
        pub mod counts {
            pub use declared::{Error, name};

            pub mod declared { with_retcode!("opencl" { counts: true, } $($first)* $($second)*); }

            #[inline]
            pub fn check(code: i32) -> Result<(), Error> {
                <declared::Codes as retcode::Domain>::check_count(code).map(drop)
            }
        }

        pub mod masks { with_retcode!("opencl" { masks: [-0x7f80, -0x7f], } $($first)* $($second)*); }

        pub mod includes {
            with_retcode!("opencl" { includes: [Included], } $($first)*);

            retcode::domain! { name: "included", success: 0, pub enum Included { $($second)* } }
        }

        pub mod mbedtls {
            use retcode::{Domain, Error, catalog::Mbedtls3};

            #[inline]
            pub fn check(code: i32) -> Result<(), Error<Mbedtls3>> {
                Mbedtls3::check(code)
            }
        }
    };
}

macro_rules! rows {
    ($($Variant:ident = $code:literal => $name:literal,)*) => { &[$(($code, $name)),*] };
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
