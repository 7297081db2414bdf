//! Errors and reports as the `Error` type of an embedded-io 0.7 driver, and its kinds as errors.

use embedded_io_07::ErrorKind;

use crate::catalog::EmbeddedIo;
use crate::context::fault::plain_error::plain_error;
use crate::table::io_kind::IoKind;
use crate::{AnyError, Domain, Error, HasKind, Kind, Report, context::reason::MaybeReason};

plain_error!(ErrorKind => EmbeddedIo);

/// Needs the feature `embedded-io-07`.
impl From<ErrorKind> for Error<EmbeddedIo> {
    #[inline]
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::NotFound => EmbeddedIo::IO_NOT_FOUND,
            ErrorKind::PermissionDenied => EmbeddedIo::IO_PERMISSION_DENIED,
            ErrorKind::ConnectionRefused => EmbeddedIo::IO_CONNECTION_REFUSED,
            ErrorKind::ConnectionReset => EmbeddedIo::IO_CONNECTION_RESET,
            ErrorKind::ConnectionAborted => EmbeddedIo::IO_CONNECTION_ABORTED,
            ErrorKind::NotConnected => EmbeddedIo::IO_NOT_CONNECTED,
            ErrorKind::AddrInUse => EmbeddedIo::IO_ADDR_IN_USE,
            ErrorKind::AddrNotAvailable => EmbeddedIo::IO_ADDR_NOT_AVAILABLE,
            ErrorKind::BrokenPipe => EmbeddedIo::IO_BROKEN_PIPE,
            ErrorKind::AlreadyExists => EmbeddedIo::IO_ALREADY_EXISTS,
            ErrorKind::InvalidInput => EmbeddedIo::IO_INVALID_INPUT,
            ErrorKind::InvalidData => EmbeddedIo::IO_INVALID_DATA,
            ErrorKind::TimedOut => EmbeddedIo::IO_TIMED_OUT,
            ErrorKind::Interrupted => EmbeddedIo::IO_INTERRUPTED,
            ErrorKind::Unsupported => EmbeddedIo::IO_UNSUPPORTED,
            ErrorKind::OutOfMemory => EmbeddedIo::IO_OUT_OF_MEMORY,
            ErrorKind::WriteZero => EmbeddedIo::IO_WRITE_ZERO,
            _ => EmbeddedIo::IO_OTHER,
        }
    }
}

/// Needs the feature `embedded-io-07`.
impl From<Kind> for ErrorKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::InvalidArgument | Kind::BufferTooSmall => Self::InvalidInput,
            Kind::NotFound => Self::NotFound,
            Kind::AlreadyExists => Self::AlreadyExists,
            Kind::PermissionDenied => Self::PermissionDenied,
            Kind::OutOfMemory => Self::OutOfMemory,
            Kind::Unsupported => Self::Unsupported,
            Kind::TimedOut => Self::TimedOut,
            Kind::Interrupted => Self::Interrupted,
            Kind::Disconnected => Self::NotConnected,
            Kind::Corrupt | Kind::Compile => Self::InvalidData,
            _ => Self::Other,
        }
    }
}

/// embedded-io has fewer kinds than std. For one that it lacks this gives `Other`, as embedded-io's
/// own conversion from std does.
fn exact_kind(error: &impl HasKind) -> ErrorKind {
    let Some(exact) = error.__io_kind() else {
        return error.kind().into();
    };
    match exact {
        IoKind::AddrInUse => ErrorKind::AddrInUse,
        IoKind::AddrNotAvailable => ErrorKind::AddrNotAvailable,
        IoKind::AlreadyExists => ErrorKind::AlreadyExists,
        IoKind::BrokenPipe => ErrorKind::BrokenPipe,
        IoKind::ConnectionAborted => ErrorKind::ConnectionAborted,
        IoKind::ConnectionRefused => ErrorKind::ConnectionRefused,
        IoKind::ConnectionReset => ErrorKind::ConnectionReset,
        IoKind::Interrupted => ErrorKind::Interrupted,
        IoKind::InvalidData => ErrorKind::InvalidData,
        IoKind::InvalidInput => ErrorKind::InvalidInput,
        IoKind::NotConnected => ErrorKind::NotConnected,
        IoKind::NotFound => ErrorKind::NotFound,
        IoKind::OutOfMemory => ErrorKind::OutOfMemory,
        IoKind::PermissionDenied => ErrorKind::PermissionDenied,
        IoKind::TimedOut => ErrorKind::TimedOut,
        IoKind::Unsupported => ErrorKind::Unsupported,
        IoKind::WriteZero => ErrorKind::WriteZero,
        _ => ErrorKind::Other,
    }
}

/// Needs the feature `embedded-io-07`.
impl<D: Domain> embedded_io_07::Error for Error<D> {
    fn kind(&self) -> ErrorKind {
        exact_kind(self)
    }
}

/// Needs the feature `embedded-io-07`.
impl embedded_io_07::Error for AnyError {
    fn kind(&self) -> ErrorKind {
        exact_kind(self)
    }
}

/// Needs the feature `embedded-io-07`.
impl<E: HasKind + core::error::Error, R: MaybeReason> embedded_io_07::Error for Report<E, R> {
    fn kind(&self) -> ErrorKind {
        exact_kind(self)
    }
}
