//! A report's call and location, and how `?` carries them.

use std::error::Error as _;

use retcode::{AnyError, Error, HasKind, Kind, Reason, Report, prelude::*};

use crate::domains::{BusyError, Disk, Radio};

const FILE: &str = file!();

#[test]
fn during_notes_the_call_and_the_location() {
    let (result, line) = (Radio::check(-2).during("tx"), line!());
    let report = result.unwrap_err();
    assert_eq!(
        (report.error(), report.call()),
        (Radio::RADIO_BUSY, Some("tx"))
    );
    assert_eq!(
        (report.location().file(), report.location().line()),
        (FILE, line)
    );
    assert_eq!(report.kind(), Kind::Busy);
    assert_eq!(
        report.to_string(),
        format!("tx: RADIO_BUSY (radio:-2) at {FILE}:{line}")
    );
    assert_eq!(format!("{report:?}"), report.to_string());
    // Its own text holds the error's, which a chain of causes would repeat.
    assert_eq!(
        report.source().unwrap().to_string(),
        report.error().description().unwrap()
    );
}

#[test]
fn a_success_keeps_its_value() {
    let result = Disk::check_count(7)
        .during("read")
        .reason::<4>(format_args!("unused"));
    assert_eq!(result.ok(), Some(7));
}

#[test]
fn a_tracked_wrapper_gives_the_location_of_its_caller() {
    #[track_caller]
    fn during() -> Result<(), Report<Error<Radio>>> {
        Radio::check(-2).during("tx")
    }
    #[track_caller]
    fn reason() -> Result<(), Report<Error<Radio>, Reason<4>>> {
        Radio::check(-2).reason(format_args!("why"))
    }
    #[track_caller]
    fn question_mark() -> Result<(), Report<AnyError>> {
        Ok(Radio::check(-2)?)
    }
    assert_eq!(during().unwrap_err().location().line(), line!());
    assert_eq!(reason().unwrap_err().location().line(), line!());
    assert_eq!(question_mark().unwrap_err().location().line(), line!());
}

/// Sends the error of `$result` through a `?` into each type, and checks the whole text.
macro_rules! assert_converts {
    ($result:expr, $call:literal, $reason:literal => $($Target:ty),+) => {$({
        let result = $result;
        // A report has a location already, and a plain error gets that of the `?`.
        let convert = || -> Result<(), $Target> { Ok(result?) };
        let expected = format!("{}RADIO_BUSY (radio:-2) at {FILE}:{}{}", $call, line!(), $reason);
        assert_eq!(convert().unwrap_err().to_string(), expected);
    })+};
}

type Plain<E> = Report<E>;
type Roomy<E> = Report<E, Reason<8>>;
type Own = Error<Radio>;
const BUSY: Result<(), Own> = Err(Radio::RADIO_BUSY);
const SUBSET: Result<(), BusyError> = Err(BusyError::Busy);

#[test]
#[rustfmt::skip]
fn the_question_mark_turns_an_error_into_any_report() {
    assert_converts!(BUSY, "", "" => Plain<Own>, Roomy<Own>, Plain<AnyError>, Roomy<AnyError>);
    assert_converts!(SUBSET, "", "" => Plain<BusyError>, Roomy<Own>, Roomy<AnyError>);
    assert_converts!(BUSY.map_err(AnyError::from), "", "" => Plain<AnyError>, Roomy<AnyError>);
}

#[test]
#[rustfmt::skip]
fn the_question_mark_keeps_the_call_and_the_reason() {
    let (any, why) = (BUSY.map_err(AnyError::from), format_args!("why"));
    assert_converts!(BUSY.during("tx"), "tx: ", "" => Roomy<Own>, Plain<AnyError>, Roomy<AnyError>);
    assert_converts!(SUBSET.during("tx"), "tx: ", "" => Roomy<BusyError>, Roomy<AnyError>);
    assert_converts!(any.during("tx"), "tx: ", "" => Roomy<AnyError>);
    assert_converts!(BUSY.during("tx").reason::<8>(why), "tx: ", ": why" => Roomy<AnyError>);
    assert_converts!(SUBSET.reason::<8>(why), "", ": why" => Roomy<AnyError>);
}

#[test]
fn the_first_location_survives_every_later_step() {
    let (first, line) = (BUSY.during("tx"), line!());
    let report = first.unwrap_err();
    let locations = [
        Plain::<AnyError>::from(report).location(),
        Roomy::<AnyError>::from(report).location(),
        Roomy::<Own>::from(report).resize::<2>().location(),
        first
            .reason::<8>(format_args!("why"))
            .unwrap_err()
            .location(),
        report.map(|_| Disk::DISK_FULL).location(),
    ];
    assert_eq!(locations.map(|location| location.line()), [line; 5]);
}

#[test]
fn map_changes_only_the_error() {
    let report = SUBSET.during("tx").reason::<8>(format_args!("why"));
    let mapped = report.unwrap_err().map(Own::from);
    assert_eq!(
        (mapped.error(), mapped.call()),
        (Radio::RADIO_BUSY, Some("tx"))
    );
    assert_eq!(mapped.reason().as_str(), "why");
}

#[test]
fn reports_are_equal_where_error_and_context_are() {
    let report = |code, call| Radio::check(code).during(call);
    assert_eq!(report(0, "tx"), Ok(()));
    assert_eq!(report(-2, "tx"), report(-2, "tx"));
    assert_ne!(report(-2, "tx"), report(-7, "tx"));
    assert_ne!(report(-2, "tx"), report(-2, "rx"));
}

#[test]
fn the_location_is_no_part_of_equality_or_of_the_hash() {
    let first = Radio::check(-2).during("tx").unwrap_err();
    let second = Report::new(Radio::RADIO_BUSY, "tx");
    assert_eq!(std::collections::HashSet::from([first, second]).len(), 1);
    assert_ne!(first, Report::new(Radio::RADIO_BUSY, "rx"));
}

#[test]
fn a_conversion_inside_core_says_that_the_location_was_lost() {
    fn poll() -> std::task::Poll<Result<(), Report<AnyError>>> {
        Radio::status(-2).poll()?.map(Ok)
    }
    let mapped = Radio::check(-2).map_err(Report::<AnyError>::from);
    for result in [poll(), mapped.into()] {
        let text = result.map_err(|report| report.to_string());
        let expected = "RADIO_BUSY (radio:-2) (the location was lost)";
        assert_eq!(text, Err(expected.into()).into());
    }
}
