//! Every route to a fault gives the same value, and every route to a report the caller's location.

use std::panic::Location;
use std::task::Poll;

use retcode::__siblings::fault::fault_at;
use retcode::catalog::{Littlefs, Lwip};
use retcode::{AnyError, Error, Fault, Reason, Report, prelude::*};

retcode::subset! { enum Full: Littlefs { Nospc } }

/// Passes the error of `$result` through `?`, and expects littlefs's -28 at the macro's own line.
macro_rules! assert_located {
    ($result:expr) => {
        let attempt = || -> Result<(), Fault> {
            let _ = $result?;
            Ok(())
        };
        assert_eq!(attempt(), Err(fault_at("littlefs", -28, file!(), line!())));
    };
}

fn error() -> Result<(), Error<Littlefs>> {
    Littlefs::check(-28)
}

fn subset() -> Result<(), Full> {
    Err(Full::Nospc)
}

fn any() -> Result<(), AnyError> {
    Ok(error()?)
}

#[test]
fn a_question_mark_locates_any_error() {
    assert_located!(error());
    assert_located!(subset());
    assert_located!(any());
}

#[test]
fn here_gives_the_same_value() {
    assert_located!(error().here());
    assert_located!(subset().here());
    assert_located!(any().here());
    assert_located!(Poll::Ready(error()).here());
}

#[test]
fn relocate_moves_any_error_to_its_own_line() {
    let inner = error().here();
    let report = error().during("lfs_file_sync");
    assert_located!(inner.relocate());
    assert_located!(report.relocate());
    assert_located!(error().relocate());
    assert_located!(Poll::Ready(inner).relocate());
    assert_eq!(Ok::<_, Fault>(7).relocate(), Ok(7));
    assert!(Poll::<Result<(), Fault>>::Pending.relocate().is_pending());
}

#[test]
fn a_given_location_gives_the_same_value() {
    let (location, line) = (Location::caller(), line!());
    let faults = [
        Fault::at(error().unwrap_err(), location),
        Fault::at(subset().unwrap_err(), location),
        Fault::at(any().unwrap_err(), location),
    ];
    assert_eq!(faults, [fault_at("littlefs", -28, file!(), line); 3]);
}

#[test]
fn a_report_gives_the_same_value() {
    assert_located!(error().during("lfs_file_sync"));
    assert_located!(subset().during("lfs_file_sync"));
    assert_located!(any().reason::<8>(format_args!("full")));
    assert_located!(Poll::Ready(any()).during("lfs_file_sync"));
    assert_located!(Poll::Ready(any()).reason::<8>(format_args!("")));
}

#[test]
fn a_report_keeps_its_own_location() {
    let report = error().during("lfs_file_sync").unwrap_err();
    assert_eq!(Fault::from(report).line(), line!() - 1);
}

#[test]
fn a_wrapper_that_tracks_its_caller_passes_that_location_on() {
    #[track_caller]
    fn sync() -> Result<(), Fault> {
        error().here()
    }
    assert_eq!(sync(), Err(fault_at("littlefs", -28, file!(), line!())));
}

#[test]
fn a_poll_keeps_pending_a_success_and_the_context() {
    let poll = |code| Lwip::status(code).poll();
    for (code, expected) in [(-5, Poll::Pending), (0, Poll::Ready(true))] {
        assert_eq!(poll(code).here().map(|r| r.is_ok()), expected);
        assert_eq!(poll(code).during("tcp_write").map(|r| r.is_ok()), expected);
        let reasoned = poll(code).reason::<4>(format_args!("port"));
        assert_eq!(reasoned.map(|r| r.is_ok()), expected);
    }

    let send = || -> Poll<Result<(), Report<AnyError, Reason<4>>>> {
        let named = poll(-14).during("tcp_write");
        named.reason::<4>(format_args!("port"))?.map(Ok)
    };
    let (file, line) = (file!(), line!() - 3);
    let text = format!("tcp_write: ERR_RST (lwip:-14) at {file}:{line}: port");
    assert_eq!(send().map_err(|r| r.to_string()), Poll::Ready(Err(text)));
}

#[test]
fn only_the_faults_own_domain_downcasts() {
    retcode::domain! {
        name: "acme-tls",
        success: 1..,
        enum Tls { Failed = 0 => TLS_FAILED: Other }
    }
    let fault = Fault::from(Tls::TLS_FAILED);
    assert_eq!((fault.code(), fault.downcast()), (0, Some(Tls::TLS_FAILED)));
    assert_eq!(Fault::from(Lwip::ERR_MEM).downcast::<Tls>(), None);

    // Stored bytes may hold any code, but a success never becomes an error.
    let success = fault_at("acme-tls", 5, "src/main.rs", 1);
    assert_eq!(success.downcast::<Tls>(), None);
}
