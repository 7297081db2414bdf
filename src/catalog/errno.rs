//! Two domains from one errno table: positive, as in `errno`, and negated, as a kernel returns it.

macro_rules! domains {
    (
        version: $version:literal,
        unsupported: $UNSUPPORTED:ident,
        $(#$positive_doc:tt)* $positive:literal => $Positive:ident,
        $(#$negated_doc:tt)* $negated:literal => $Negated:ident,
        {$($(#$doc:tt)* $Variant:ident = $value:literal => $($NAME:ident)|+ : $kind:ident,)+}
        $(negated only { $($negated_rows:tt)+ })?
    ) => {
        catalog_domain! {
            name: $positive,
            success: 0,
            version: $version,
            $(#$positive_doc)*
            #[non_exhaustive]
            pub enum $Positive {$($(#$doc)* $Variant = $value => $($NAME)|+ : $kind,)+}
        }

        catalog_domain! {
            name: $negated,
            success: 0..,
            version: $version,
            $(#$negated_doc)*
            #[non_exhaustive]
            pub enum $Negated {
                $($(#$doc)* $Variant = -$value => $($NAME)|+ : $kind,)+
                $($($negated_rows)+)?
            }
        }

        super::errno::domains!(@from_kind $Positive $UNSUPPORTED);
        super::errno::domains!(@from_kind $Negated $UNSUPPORTED);
    };

    (@from_kind $Domain:ident $UNSUPPORTED:ident) => {
        impl crate::FromKind for $Domain {
            fn from_kind(kind: crate::Kind) -> crate::Error<Self> {
                use crate::Kind;

                match kind {
                    Kind::Pending => Self::EAGAIN,
                    Kind::InvalidArgument => Self::EINVAL,
                    Kind::BufferTooSmall => Self::ERANGE,
                    Kind::NotFound => Self::ENOENT,
                    Kind::AlreadyExists => Self::EEXIST,
                    Kind::PermissionDenied => Self::EACCES,
                    Kind::OutOfMemory => Self::ENOMEM,
                    Kind::Exhausted => Self::ENOSPC,
                    Kind::Unsupported => Self::$UNSUPPORTED,
                    Kind::Busy => Self::EBUSY,
                    Kind::TimedOut => Self::ETIMEDOUT,
                    Kind::Interrupted => Self::EINTR,
                    Kind::Cancelled => Self::ECANCELED,
                    Kind::NoDevice => Self::ENODEV,
                    Kind::Disconnected => Self::ENOTCONN,
                    Kind::Corrupt => Self::EBADMSG,
                    Kind::Success
                    | Kind::Warning
                    | Kind::InvalidState
                    | Kind::Io
                    | Kind::Compile
                    | Kind::Internal
                    | Kind::Fatal
                    | Kind::Other
                    | Kind::Unlisted => Self::EIO,
                }
            }
        }
    };
}

pub(super) use domains;
