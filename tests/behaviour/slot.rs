// What every kind of slot must do. It is included where `Slot` names the type under test.

use retcode::{AnyError, Error, Report, catalog::Hip, prelude::*};

fn after(codes: &[i32]) -> Slot<Error<Hip>> {
    let slot = const { Slot::new() };
    for &code in codes {
        assert_eq!(slot.record(Hip::check(code)), Hip::check(code));
    }
    slot
}

/// The first code, the newest, and the count.
fn state(slot: &Slot<Error<Hip>>) -> (Option<i32>, Option<i32>, u32) {
    (
        slot.first().map(Error::code),
        slot.peek().map(Error::code),
        slot.count(),
    )
}

#[test]
fn it_starts_empty() {
    assert_eq!(state(&after(&[])), (None, None, 0));
    assert_eq!(Slot::<AnyError>::default().take(), None);
}

#[test]
fn it_keeps_the_first_the_newest_and_the_count() {
    assert_eq!(state(&after(&[101])), (Some(101), Some(101), 1));
    assert_eq!(
        state(&after(&[101, 1, 1, 12345])),
        (Some(101), Some(12345), 4)
    );
}

#[test]
fn what_is_not_a_failure_changes_nothing() {
    assert_eq!(state(&after(&[0, 600])), (None, None, 0));
    assert_eq!(state(&after(&[101, 0, 600])), (Some(101), Some(101), 1));
}

#[test]
fn take_gives_the_newest_and_resets_all_three() {
    let slot = after(&[101, 2]);
    assert_eq!(slot.take(), Some(Hip::hipErrorOutOfMemory));
    assert_eq!(state(&slot), (None, None, 0));
    let _ = slot.record(Hip::check(1));
    assert_eq!(state(&slot), (Some(1), Some(1), 1));
}

#[test]
fn a_value_is_handed_back() {
    let result: Result<_, Error<Hip>> = Ok(String::from("stream"));
    assert_eq!(after(&[]).record(result).unwrap(), "stream");
}

#[test]
fn an_error_that_becomes_a_report_is_located_at_the_caller() {
    let slot = Slot::<Report<AnyError>>::new();
    let (_, line) = (slot.record(Hip::check(1)), line!());
    let location = slot.take().unwrap().location();
    assert_eq!((location.file(), location.line()), (file!(), line));
}

#[test]
fn debug_shows_all_three() {
    let text = format!("{:?}", after(&[101, 2]));
    let fields = "first: Some(hipErrorInvalidDevice (hip:101)), \
                  newest: Some(hipErrorOutOfMemory (hip:2)), count: 2";
    assert!(text.contains(fields), "{text}");
}
