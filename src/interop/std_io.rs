//! Errors and reports as a `std::io::Error`. The orphan rule keeps these out of retcode-std.

use core::fmt::Display;
use std::io::{self, ErrorKind};

use crate::{AnyError, Domain, Error, HasKind, Kind, Report, context::reason::MaybeReason};

/// Needs the feature `std`.
impl From<Kind> for ErrorKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Pending => Self::WouldBlock,
            Kind::InvalidArgument | Kind::BufferTooSmall => Self::InvalidInput,
            Kind::NotFound => Self::NotFound,
            Kind::AlreadyExists => Self::AlreadyExists,
            Kind::PermissionDenied => Self::PermissionDenied,
            Kind::OutOfMemory => Self::OutOfMemory,
            Kind::Unsupported => Self::Unsupported,
            Kind::Busy => Self::ResourceBusy,
            Kind::TimedOut => Self::TimedOut,
            Kind::Interrupted => Self::Interrupted,
            Kind::Disconnected => Self::NotConnected,
            Kind::Corrupt | Kind::Compile => Self::InvalidData,
            // `Exhausted` is wider than `StorageFull`, and `NoDevice` is no missing file.
            _ => Self::Other,
        }
    }
}

/// Needs the feature `std`. [`io::Error::downcast`] gives the error back:
///
/// ```
/// use retcode::{catalog::Littlefs, Error};
///
/// let error = std::io::Error::from(Littlefs::LFS_ERR_NOENT);
/// assert_eq!(error.kind(), std::io::ErrorKind::NotFound);
/// assert_eq!(error.downcast::<Error<Littlefs>>().unwrap(), Littlefs::LFS_ERR_NOENT);
/// ```
impl<D: Domain> From<Error<D>> for io::Error {
    fn from(error: Error<D>) -> Self {
        Self::new(error.kind().into(), error)
    }
}

/// Needs the feature `std`. [`io::Error::downcast`] gives the error back.
impl From<AnyError> for io::Error {
    fn from(error: AnyError) -> Self {
        Self::new(error.kind().into(), error)
    }
}

/// Needs the feature `std`. [`io::Error::downcast`] gives the report back.
impl<E, R> From<Report<E, R>> for io::Error
where
    E: HasKind + Display + Send + Sync + 'static,
    R: MaybeReason + Send + Sync + 'static,
{
    fn from(report: Report<E, R>) -> Self {
        Self::new(report.kind().into(), report)
    }
}
