//! A hand-written enum with `Unknown(i32)`, here called `Unlisted` since Vulkan lists an `Unknown`.

macro_rules! hand_enum {
    ($domain:literal $($Variant:ident = $code:literal => $name:literal,)*) => {
        use core::fmt;

        #[derive(Clone, Copy)]
        #[cfg_attr(feature = "firmware", derive(defmt::Format))]
        pub enum Error {
            $($Variant,)*
            Unlisted(i32),
        }

        impl Error {
            #[cold]
            #[inline(never)]
            fn from_code(code: i32) -> Self {
                match code {
                    $($code => Self::$Variant,)*
                    _ => Self::Unlisted(code),
                }
            }

            fn code(self) -> i32 {
                match self {
                    $(Self::$Variant => $code,)*
                    Self::Unlisted(code) => code,
                }
            }

            fn name(self) -> Option<&'static str> {
                match self {
                    $(Self::$Variant => Some($name),)*
                    Self::Unlisted(_) => None,
                }
            }
        }

        #[inline]
        pub fn check(code: i32) -> Result<(), Error> {
            if code == 0 { Ok(()) } else { Err(Error::from_code(code)) }
        }

        #[inline]
        pub fn name(code: i32) -> Option<&'static str> {
            Error::from_code(code).name()
        }

        pub fn parse(name: &str) -> Option<i32> {
            match name {
                $($name => Some(Error::$Variant.code()),)*
                _ => None,
            }
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                crate::peers::print(f, self.name(), concat!(" (", $domain, ":"), self.code())
            }
        }
    };
}
