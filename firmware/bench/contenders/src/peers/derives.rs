//! num_enum with `catch_all`, strum for names, and thiserror.

macro_rules! derives {
    ($domain:literal $($Variant:ident = $code:literal => $name:literal,)*) => {
        use core::fmt;

        #[derive(Clone, Copy, Debug, num_enum::FromPrimitive, num_enum::IntoPrimitive)]
        #[derive(strum::EnumString, strum::IntoStaticStr, thiserror::Error)]
        #[cfg_attr(feature = "firmware", derive(defmt::Format))]
        #[repr(i32)]
        pub enum Error {
            $(#[strum(serialize = $name)] $Variant = $code,)*
            #[num_enum(catch_all)]
            #[strum(serialize = "unlisted code")]
            Unlisted(i32) = i32::MAX,
        }

        #[inline]
        pub fn check(code: i32) -> Result<(), Error> {
            if code == 0 { Ok(()) } else { Err(Error::from(code)) }
        }

        #[inline]
        pub fn name(code: i32) -> Option<&'static str> {
            match Error::from(code) {
                Error::Unlisted(_) => None,
                listed => Some(listed.into()),
            }
        }

        pub fn parse(name: &str) -> Option<i32> {
            name.parse::<Error>().ok().map(i32::from)
        }

        // This is smaller than a format string for each variant.
        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                crate::peers::print(f, Some(self.into()), concat!(" (", $domain, ":"), (*self).into())
            }
        }
    };
}
