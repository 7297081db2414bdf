//! What a `BoxReport` takes in, and how it prints.

use std::{fmt, io};

use retcode::{AnyError, Fault, HasKind, Kind};
use retcode_std::{BoxReport, prelude::*};

use crate::Radio;

const FILE: &str = file!();

fn lost() -> BoxReport {
    Radio::RADIO_LOST.into()
}

#[test]
fn it_is_one_pointer_wide() {
    assert_eq!(size_of::<Result<(), BoxReport>>(), size_of::<usize>());
}

#[test]
fn a_plain_error_is_located_at_the_question_mark() {
    #[track_caller]
    fn pass_on<E>(error: E) -> Result<(), BoxReport>
    where
        BoxReport: From<E>,
    {
        Err(error)?
    }
    retcode::subset! { enum LostError: Radio { Lost } }

    for (result, line) in [
        (pass_on(Radio::RADIO_LOST), line!()),
        (pass_on(LostError::Lost), line!()),
        (pass_on(AnyError::from(Radio::RADIO_LOST)), line!()),
        (Radio::check(-7).with_reason(|| ""), line!()),
        (Radio::check(-7).with_source(|| "unplugged"), line!()),
    ] {
        let report = result.unwrap_err();
        assert_eq!(report.error().downcast(), Some(Radio::RADIO_LOST));
        assert_eq!((report.call(), report.reason()), (None, None));
        assert_eq!(
            report.to_string(),
            format!("RADIO_LOST (radio:-7) at {FILE}:{line}")
        );
    }
}

#[test]
fn a_report_comes_in_with_nothing_lost() {
    let (result, line) = (Radio::check(-2).during("tx"), line!());
    let cut = result.reason::<7>(format_args!("channel 11")).unwrap_err();
    for report in [BoxReport::from(cut.clone()), cut.map(AnyError::from).into()] {
        assert_eq!((report.call(), report.kind()), (Some("tx"), Kind::Busy));
        assert_eq!(
            (report.location().line(), report.reason()),
            (line, Some("channel..."))
        );
        let one_line = format!("tx: RADIO_BUSY (radio:-2) at {FILE}:{line}: channel...");
        assert_eq!(report.to_string(), one_line);
        let in_full = format!("{one_line}\n  meaning: the channel is in use");
        assert_eq!(format!("{report:#}"), in_full);
        assert_eq!(format!("{report:?}"), in_full);
    }
}

#[test]
fn a_reason_has_any_length() {
    let log = "größe\n".repeat(100_000);
    let report = Radio::check(-7).with_reason(|| &log).unwrap_err();
    assert_eq!(report.reason(), Some(&*log));
    assert!(report.to_string().ends_with(&log));
}

#[test]
fn reasons_add_up_and_keep_the_first_location() {
    let report = lost();
    let location = report.location();
    let result = Err::<(), _>(report.with_reason("").with_reason(11)).with_reason(|| "");
    let report = result.with_reason(|| "second try").unwrap_err();
    assert_eq!(
        (report.reason(), report.location()),
        (Some("11; second try"), location)
    );
}

#[test]
fn a_reason_that_fails_to_print_keeps_what_it_wrote() {
    struct Fails;
    impl fmt::Display for Fails {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("half").and(Err(fmt::Error))
        }
    }
    assert_eq!(lost().with_reason(Fails).reason(), Some("half"));
}

#[test]
fn a_success_calls_no_closure() {
    let never = || -> &str { panic!("called on success") };
    let result = Radio::check(0)
        .map(|()| 7)
        .with_reason(never)
        .with_source(never);
    assert_eq!(result.unwrap(), 7);
}

#[test]
fn it_goes_into_an_io_error_and_comes_back_out() {
    let error = io::Error::from(lost().with_reason("out of range"));
    assert_eq!(error.kind(), io::ErrorKind::NotConnected);
    assert_eq!(
        error.downcast::<BoxReport>().unwrap().reason(),
        Some("out of range")
    );
}

#[test]
fn it_becomes_the_fault_that_its_error_would() {
    #[track_caller]
    fn both_routes() -> (BoxReport, Fault) {
        (Radio::RADIO_LOST.into(), Radio::RADIO_LOST.into())
    }
    let ((report, direct), line) = (both_routes(), line!());
    let pass_on = || -> Result<(), Fault> { Err(report.with_reason("out of range"))? };
    let fault = pass_on().unwrap_err();
    assert_eq!((fault, fault.code(), fault.line()), (direct, -7, line));
}

#[cfg(target_os = "linux")]
#[test]
fn its_io_kind_is_the_one_that_std_gives_the_errno() {
    use retcode::catalog::LinuxErrno;

    for error in [
        LinuxErrno::EPIPE,
        LinuxErrno::ENOSPC,
        LinuxErrno::ECONNRESET,
    ] {
        let converted = io::Error::from(BoxReport::from(error));
        assert_eq!(
            converted.kind(),
            io::Error::from_raw_os_error(error.code()).kind()
        );
    }
}

#[test]
fn a_code_made_of_parts_has_the_meaning_of_each() {
    retcode::domain! {
        name: "bus",
        success: 0,
        masks: [0x1, 0x2, 0x4],
        includes: [Radio at 0x100],
        enum Bus {
            /// nobody answered
            Nack = 0x1 => BUS_NACK: NoDevice,
            /// the clock was held (too long)
            Late = 0x2 => BUS_LATE: TimedOut,
            Lost = 0x4 => BUS_LOST: Io,
        }
    }
    for (code, expected) in [
        (0x3, Some("nobody answered; the clock was held (too long)")),
        (0x11, Some("nobody answered")),
        (0xfe, Some("the channel is in use")),
        (0x14, None),
        (0x10, None),
    ] {
        let report = BoxReport::from(Bus::check(code).unwrap_err());
        let text = format!("{report:#}");
        assert_eq!(
            text.split_once("\n  meaning: ").unzip().1,
            expected,
            "{text}"
        );
    }
}
