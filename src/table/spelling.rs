//! How stored tables and the command spell kinds and notations.
//!
//! The spellings are a promise, which the output of `Debug` is not, so they are written out here.

use crate::{Kind, Notation};

/// An enum whose variants are stored by name.
pub trait Spelled: Copy + 'static {
    /// Every variant.
    const ALL: &'static [Self];

    /// The name under which the variant is stored. `domain!` takes the same name.
    fn spelling(self) -> &'static str;
}

macro_rules! spellings {
    ($Enum:ident { $($Variant:ident = $spelling:literal,)+ }) => {
        impl Spelled for $Enum {
            const ALL: &'static [Self] = &[$(Self::$Variant),+];

            fn spelling(self) -> &'static str {
                self.spelled()
            }
        }

        impl $Enum {
            /// This is [`Spelled::spelling`], for `const` code.
            pub(crate) const fn spelled(self) -> &'static str {
                match self {
                    $(Self::$Variant => $spelling,)+
                }
            }
        }
    };
}

spellings!(Notation {
    Decimal = "Decimal",
    Hex = "Hex",
    SignedHex = "SignedHex",
});

spellings!(Kind {
    Success = "Success",
    Warning = "Warning",
    Pending = "Pending",
    InvalidArgument = "InvalidArgument",
    BufferTooSmall = "BufferTooSmall",
    InvalidState = "InvalidState",
    NotFound = "NotFound",
    AlreadyExists = "AlreadyExists",
    PermissionDenied = "PermissionDenied",
    OutOfMemory = "OutOfMemory",
    Exhausted = "Exhausted",
    Unsupported = "Unsupported",
    Busy = "Busy",
    TimedOut = "TimedOut",
    Interrupted = "Interrupted",
    Cancelled = "Cancelled",
    NoDevice = "NoDevice",
    Disconnected = "Disconnected",
    Io = "Io",
    Corrupt = "Corrupt",
    Compile = "Compile",
    Internal = "Internal",
    Fatal = "Fatal",
    Other = "Other",
    Unlisted = "Unlisted",
});
