//! What the errno tables share.

/// Declares a domain whose rows have errno's names, and gives them the `ErrorKind`s that std does.
///
/// `more_io_kinds` is for the names that some errno tables lack.
macro_rules! domain_of_errnos {
    (more_io_kinds: { $($more:tt)* }, $($declaration:tt)+) => {
        catalog_domain! {
            __io_kinds: {
                E2BIG: ArgumentListTooLong,
                EXDEV: CrossesDevices,
                ENOTDIR: NotADirectory,
                EISDIR: IsADirectory,
                ETXTBSY: ExecutableFileBusy,
                EFBIG: FileTooLarge,
                ENOSPC: StorageFull,
                ESPIPE: NotSeekable,
                EROFS: ReadOnlyFilesystem,
                EMLINK: TooManyLinks,
                EPIPE: BrokenPipe,
                EDEADLK: Deadlock,
                ENAMETOOLONG: InvalidFilename,
                ENOTEMPTY: DirectoryNotEmpty,
                ELOOP: FilesystemLoop,
                EADDRINUSE: AddrInUse,
                EADDRNOTAVAIL: AddrNotAvailable,
                ENETDOWN: NetworkDown,
                ENETUNREACH: NetworkUnreachable,
                ECONNABORTED: ConnectionAborted,
                ECONNRESET: ConnectionReset,
                ECONNREFUSED: ConnectionRefused,
                EHOSTUNREACH: HostUnreachable,
                EINPROGRESS: InProgress,
                $($more)*
            },
            $($declaration)+
        }
    };
}

pub(super) use domain_of_errnos;

/// Two domains from one table: positive, as in `errno`, and negated, as a kernel returns it.
///
/// The rows are written positive, apart from those in `negated only`.
#[cfg(any(feature = "errno-linux", feature = "errno-zephyr"))]
macro_rules! domains {
    (
        version: $version:literal,
        unsupported: $UNSUPPORTED:ident,
        more_io_kinds: $more_io_kinds:tt,
        $(#$positive_doc:tt)* $positive:literal => $Positive:ident,
        $(#$negated_doc:tt)* $negated:literal => $Negated:ident,
        {$($(#$doc:tt)* $Variant:ident = $value:literal => $($NAME:ident)|+ : $kind:ident,)+}
        $(negated only { $($negated_rows:tt)+ })?
    ) => {
        super::errno::domain_of_errnos! {
            more_io_kinds: $more_io_kinds,
            name: $positive,
            success: 0,
            version: $version,
            $(#$positive_doc)*
            #[non_exhaustive]
            pub enum $Positive {$($(#$doc)* $Variant = $value => $($NAME)|+ : $kind,)+}
        }

        super::errno::domain_of_errnos! {
            more_io_kinds: $more_io_kinds,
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

        super::errno::domains!(@from_kind $Positive $Negated $UNSUPPORTED);
        super::errno::domains!(@from_kind $Negated $Positive $UNSUPPORTED);
    };

    (@from_kind $Domain:ident $OtherSign:ident $UNSUPPORTED:ident) => {
        /// A kind with no close match becomes `EIO`. An error from the same table with the other
        /// sign keeps its name.
        ///
        /// Some callers act on a code: many repeat the call after `EINTR` or `EAGAIN`, or take
        /// `ENOENT` for a missing file. Where the callback's contract gives a code such a meaning,
        /// and the failure comes from a layer beneath, return `EIO` and do not translate.
        impl crate::FromKind for $Domain {
            const __OTHER_SIGN: Option<crate::table::Codes> =
                Some(crate::Status::<$OtherSign>::CODES);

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

#[cfg(any(feature = "errno-linux", feature = "errno-zephyr"))]
pub(super) use domains;
