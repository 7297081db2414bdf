//! An integer newtype with a `match`.

macro_rules! newtype {
    ($domain:literal $($Variant:ident = $code:literal => $name:literal,)*) => {
        use core::{fmt, num::NonZeroI32};

        #[derive(Clone, Copy)]
        pub struct Error(pub NonZeroI32);

        #[inline]
        pub fn check(code: i32) -> Result<(), Error> {
            NonZeroI32::new(code).map_or(Ok(()), |code| Err(Error(code)))
        }

        // When this stays out of line, the compiler turns it into one lookup table.
        #[cfg_attr(feature = "firmware", inline(never))]
        pub fn name(code: i32) -> Option<&'static str> {
            match code {
                $($code => Some($name),)*
                _ => None,
            }
        }

        pub fn parse(name: &str) -> Option<i32> {
            match name {
                $($name => Some($code),)*
                _ => None,
            }
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                let code = self.0.get();
                crate::peers::print(f, name(code), concat!(" (", $domain, ":"), code)
            }
        }

        #[cfg(feature = "firmware")]
        impl defmt::Format for Error {
            fn format(&self, f: defmt::Formatter) {
                let name = match self.0.get() {
                    $($code => defmt::intern!($name),)*
                    _ => defmt::intern!("unlisted code"),
                };
                defmt::write!(f, "{=istr} ({=i32})", name, self.0.get());
            }
        }
    };
}
