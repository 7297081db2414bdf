//! From `grpc/impl/codegen/status.h` of gRPC 1.51.1.

use crate::{Error, FromKind, Kind};

catalog_domain! {
    name: "canonical",
    success: 0,
    version: "1.51.1",

    /// The canonical status codes that gRPC, Abseil and Pigweed share (`grpc_status_code`).
    ///
    /// - The names are gRPC's. Abseil (`kNotFound`) and Pigweed (`PW_STATUS_NOT_FOUND`) use the
    ///   same numbers under other names.
    /// - Every code but 0 is a failure. The header lists 16 between 7 and 8.
    /// - After `GRPC_STATUS_DEADLINE_EXCEEDED` or `GRPC_STATUS_UNAVAILABLE` the server may have
    ///   acted all the same, so only an idempotent call is safe to repeat.
    /// - As the target of `translate`, its general failure is `GRPC_STATUS_UNKNOWN`.
    #[non_exhaustive]
    pub enum Canonical {
        /// the call did what was asked
        Ok = 0 => GRPC_STATUS_OK: Success,
        /// the work was called off, most often by whoever asked for it
        Cancelled = 1 => GRPC_STATUS_CANCELLED: Cancelled,
        /// the failure came with too little information, or from a foreign set of codes
        Unknown = 2 => GRPC_STATUS_UNKNOWN: Other,
        /// an argument is wrong in itself, whatever state the system is in
        InvalidArgument = 3 => GRPC_STATUS_INVALID_ARGUMENT: InvalidArgument,
        /// no answer came in time, though the work may still have been done
        DeadlineExceeded = 4 => GRPC_STATUS_DEADLINE_EXCEEDED: TimedOut,
        /// the file, record or other thing that was asked for does not exist
        NotFound = 5 => GRPC_STATUS_NOT_FOUND: NotFound,
        /// the thing to be created is there already
        AlreadyExists = 6 => GRPC_STATUS_ALREADY_EXISTS: AlreadyExists,
        /// the caller is known, but has no right to do this
        PermissionDenied = 7 => GRPC_STATUS_PERMISSION_DENIED: PermissionDenied,
        /// the caller did not prove who it is: its credentials are missing or bad
        Unauthenticated = 16 => GRPC_STATUS_UNAUTHENTICATED: PermissionDenied,
        /// a quota, disk space or some other supply has run out
        ResourceExhausted = 8 => GRPC_STATUS_RESOURCE_EXHAUSTED: Exhausted,
        /// the system's state rules the call out, and must be put right before another try
        FailedPrecondition = 9 => GRPC_STATUS_FAILED_PRECONDITION: InvalidState,
        /// the work was dropped, usually over a clash with another; restart the whole sequence
        Aborted = 10 => GRPC_STATUS_ABORTED: Busy,
        /// the call went beyond the present bounds, as in a read past the end of a file
        OutOfRange = 11 => GRPC_STATUS_OUT_OF_RANGE: InvalidArgument,
        /// the service lacks this operation or has it turned off
        Unimplemented = 12 => GRPC_STATUS_UNIMPLEMENTED: Unsupported,
        /// the system broke one of its own invariants
        Internal = 13 => GRPC_STATUS_INTERNAL: Internal,
        /// the service cannot be reached or cannot answer now; a later try may work
        Unavailable = 14 => GRPC_STATUS_UNAVAILABLE: Disconnected,
        /// data is lost or damaged beyond repair
        DataLoss = 15 => GRPC_STATUS_DATA_LOSS: Corrupt,
    }
}

/// `Pending`, `Busy`, `Interrupted`, `NoDevice` and `Disconnected` become `GRPC_STATUS_UNAVAILABLE`.
/// gRPC repeats a call after it only where the service's own retry policy says that this is safe.
impl FromKind for Canonical {
    fn from_kind(kind: Kind) -> Error<Self> {
        match kind {
            Kind::Cancelled => Self::GRPC_STATUS_CANCELLED,
            Kind::InvalidArgument => Self::GRPC_STATUS_INVALID_ARGUMENT,
            Kind::TimedOut => Self::GRPC_STATUS_DEADLINE_EXCEEDED,
            Kind::NotFound => Self::GRPC_STATUS_NOT_FOUND,
            Kind::AlreadyExists => Self::GRPC_STATUS_ALREADY_EXISTS,
            Kind::PermissionDenied => Self::GRPC_STATUS_PERMISSION_DENIED,
            Kind::BufferTooSmall | Kind::OutOfMemory | Kind::Exhausted => {
                Self::GRPC_STATUS_RESOURCE_EXHAUSTED
            }
            Kind::InvalidState => Self::GRPC_STATUS_FAILED_PRECONDITION,
            Kind::Unsupported => Self::GRPC_STATUS_UNIMPLEMENTED,
            Kind::Internal => Self::GRPC_STATUS_INTERNAL,
            // This is the code that tells a client that the same call may work later.
            Kind::Pending
            | Kind::Busy
            | Kind::Interrupted
            | Kind::NoDevice
            | Kind::Disconnected => Self::GRPC_STATUS_UNAVAILABLE,
            Kind::Corrupt => Self::GRPC_STATUS_DATA_LOSS,
            Kind::Success
            | Kind::Warning
            | Kind::Io
            | Kind::Compile
            | Kind::Fatal
            | Kind::Other
            | Kind::Unlisted => Self::GRPC_STATUS_UNKNOWN,
        }
    }
}
