//! Errors and reports as the `Error` type of an embedded-io 0.7 driver.

use embedded_io_07::ErrorKind;

use crate::{AnyError, Domain, Error, HasKind, Kind, Report, context::reason::MaybeReason};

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

/// Needs the feature `embedded-io-07`.
impl<D: Domain> embedded_io_07::Error for Error<D> {
    fn kind(&self) -> ErrorKind {
        HasKind::kind(self).into()
    }
}

/// Needs the feature `embedded-io-07`.
impl embedded_io_07::Error for AnyError {
    fn kind(&self) -> ErrorKind {
        HasKind::kind(self).into()
    }
}

/// Needs the feature `embedded-io-07`.
impl<E: HasKind + core::fmt::Display, R: MaybeReason> embedded_io_07::Error for Report<E, R> {
    fn kind(&self) -> ErrorKind {
        HasKind::kind(self).into()
    }
}
