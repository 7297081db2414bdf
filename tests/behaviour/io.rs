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

/// Declares a domain with a row for each of these exact kinds, and checks both conversions. The
/// expected kind in embedded-io is the one that its own conversion gives for std's.
macro_rules! assert_exact {
    ($($value:literal $Variant:ident $Kind:ident)+) => {
        retcode::domain! {
            name: "exact",
            success: 0,
            __io_kinds: { $($Kind: $Kind),+ },
            enum Exact { $($Variant = $value => $Kind: Busy),+ }
        }
        $(assert_converts(Exact::$Kind, Std::$Kind);)+
    };
}

#[track_caller]
fn assert_converts<D: retcode::Domain>(error: Error<D>, expected: Std) {
    assert_eq!(io::Error::from(error).kind(), expected, "{error}");
    let embedded = embedded_io_07::Error::kind(&error);
    assert_eq!(embedded, Embedded::from(expected), "{error}");
}

#[test]
fn an_exact_kind_comes_before_the_rows_kind() {
    assert_exact! {
        1 A AddrInUse 2 B AddrNotAvailable 3 C AlreadyExists 4 D BrokenPipe 5 E ConnectionAborted
        6 F ConnectionRefused 7 G ConnectionReset 8 H Interrupted 9 I InvalidData 10 J InvalidInput
        11 K NotConnected 12 L NotFound 13 M OutOfMemory 14 N PermissionDenied 15 O TimedOut
        16 P Unsupported 17 Q WriteZero 18 R StorageFull
    }
}

#[test]
fn an_exact_kind_follows_its_row_into_includes_and_sums() {
    retcode::domain! {
        name: "pipe",
        success: 0,
        __io_kinds: { BROKEN: BrokenPipe, RESET: ConnectionReset },
        enum Pipe {
            Broken = 1 => BROKEN: Disconnected,
            Reset = 2 => RESET: Disconnected,
            Closed = 3 => CLOSED: Disconnected,
        }
    }
    retcode::domain! {
        name: "link",
        success: 0,
        masks: [0xff00, 0xff],
        includes: [Disk, Pipe at 0x10],
        enum Link {
            Weak = 0x100 => WEAK: Warning,
            /// It hides `RESET`.
            Late = 0x12 => LATE: TimedOut,
        }
    }
    let link = |code| Error::<Link>::new(code).unwrap();
    assert_converts(link(0x11), Std::BrokenPipe);
    assert_converts(link(0x111), Std::BrokenPipe);
    assert_converts(link(0x12), Std::TimedOut);
    assert_converts(link(0x13), Std::NotConnected);
    assert_converts(link(-2), Std::NotFound);
}
