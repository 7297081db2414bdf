//! Errors as those of `std::io` and of embedded-io.

use std::io::{self, ErrorKind as Std};

use embedded_io_07::ErrorKind as Embedded;
use retcode::{AnyError, Error, Kind, Reason, Report, prelude::*};

use crate::domains::Disk;

#[test]
fn each_kind_has_a_fitting_error_kind() {
    for (kind, std, embedded) in [
        (Kind::Warning, Std::Other, Embedded::Other),
        (Kind::Pending, Std::WouldBlock, Embedded::Other),
        (
            Kind::InvalidArgument,
            Std::InvalidInput,
            Embedded::InvalidInput,
        ),
        (
            Kind::BufferTooSmall,
            Std::InvalidInput,
            Embedded::InvalidInput,
        ),
        (Kind::InvalidState, Std::Other, Embedded::Other),
        (Kind::NotFound, Std::NotFound, Embedded::NotFound),
        (
            Kind::AlreadyExists,
            Std::AlreadyExists,
            Embedded::AlreadyExists,
        ),
        (
            Kind::PermissionDenied,
            Std::PermissionDenied,
            Embedded::PermissionDenied,
        ),
        (Kind::OutOfMemory, Std::OutOfMemory, Embedded::OutOfMemory),
        (Kind::Exhausted, Std::Other, Embedded::Other),
        (Kind::Unsupported, Std::Unsupported, Embedded::Unsupported),
        (Kind::Busy, Std::ResourceBusy, Embedded::Other),
        (Kind::TimedOut, Std::TimedOut, Embedded::TimedOut),
        (Kind::Interrupted, Std::Interrupted, Embedded::Interrupted),
        // Not `Interrupted`, which `read_exact` and its like would retry.
        (Kind::Cancelled, Std::Other, Embedded::Other),
        (Kind::NoDevice, Std::Other, Embedded::Other),
        (
            Kind::Disconnected,
            Std::NotConnected,
            Embedded::NotConnected,
        ),
        (Kind::Io, Std::Other, Embedded::Other),
        (Kind::Corrupt, Std::InvalidData, Embedded::InvalidData),
        (Kind::Compile, Std::InvalidData, Embedded::InvalidData),
        (Kind::Internal, Std::Other, Embedded::Other),
        (Kind::Fatal, Std::Other, Embedded::Other),
        (Kind::Other, Std::Other, Embedded::Other),
        (Kind::Unlisted, Std::Other, Embedded::Other),
    ] {
        assert_eq!((kind.into(), kind.into()), (std, embedded), "{kind:?}");
    }
}

/// Sends a missing file's error into an `io::Error`, and gets it back out.
fn round_trip<E>(error: E) -> E
where
    E: Into<io::Error> + embedded_io_07::Error + Send + Sync + 'static,
{
    assert_eq!(error.kind(), Embedded::NotFound);
    let text = error.to_string();
    let converted: io::Error = error.into();
    assert_eq!(
        (converted.kind(), converted.to_string()),
        (Std::NotFound, text)
    );
    // The code is the library's, and means something else to the operating system.
    assert_eq!(converted.raw_os_error(), None);
    converted.downcast().unwrap()
}

#[test]
fn errors_and_reports_go_in_and_come_back_out() {
    let any = AnyError::from(Disk::DISK_MISSING);
    assert_eq!(round_trip(Disk::DISK_MISSING), Disk::DISK_MISSING);
    assert_eq!(round_trip(any), any);

    let result = Disk::check(-2).during("open");
    assert_eq!(round_trip(result.unwrap_err()).call(), Some("open"));
    let report: Report<AnyError, Reason<8>> =
        result.reason(format_args!("/log")).unwrap_err().into();
    assert_eq!(round_trip(report).reason().as_str(), "/log");
}

/// Returns its codes in turn, as a C `read` would.
struct File(std::array::IntoIter<i32, 2>);

impl embedded_io_07::ErrorType for File {
    type Error = Error<Disk>;
}

impl embedded_io_07::Read for File {
    fn read(&mut self, _: &mut [u8]) -> Result<usize, Error<Disk>> {
        Disk::check_count(self.0.next().unwrap())
    }
}

impl io::Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(embedded_io_07::Read::read(self, buffer)?)
    }
}

#[test]
fn a_driver_needs_no_error_type_of_its_own() {
    let file = || File([3, -28].into_iter());
    let embedded = embedded_io_07::Read::read_exact(&mut file(), &mut [0; 8]);
    assert_eq!(embedded, Err(Disk::DISK_FULL.into()));
    let std = io::Read::read_exact(&mut file(), &mut [0; 8]);
    assert_eq!(std.unwrap_err().downcast().ok(), Some(Disk::DISK_FULL));
}
