//! Calls that return a count or an error.

use std::task::Poll;

use retcode::{Error, Kind, prelude::*};

retcode::domain! {
    name: "stream",
    success: 0,
    counts: true,
    enum Stream {
        Again = -1 => AGAIN: Pending,
        Reset = -2 => RESET: Disconnected,
    }
}

#[test]
fn only_check_count_takes_a_positive_code_for_a_count() {
    assert_eq!([0, 7].map(Stream::check_count), [Ok(0), Ok(7)]);
    assert_eq!(Stream::check_count(-2), Err(Stream::RESET));
    assert_eq!(Stream::check(7).map_err(Error::kind), Err(Kind::Unlisted));
    assert_eq!(Stream::status(7).to_string(), "unlisted code (stream:7)");
}

#[test]
fn a_wide_count_is_kept_and_a_wide_failure_stays_one() {
    let wide = 1_i64 << 32;
    assert_eq!(Stream::check_count(wide).ok(), wide.try_into().ok());
    assert_eq!(Stream::check_count(-wide).unwrap_err().code(), i32::MIN);
}

#[test]
fn polling_keeps_the_count() {
    assert_eq!(Stream::poll_count(7), Poll::Ready(Ok(7)));
    assert_eq!(Stream::poll_count(-1_isize), Poll::Pending);
    assert_eq!(Stream::poll_count(-2), Poll::Ready(Err(Stream::RESET)));
}

#[test]
fn a_stored_table_says_whether_it_counts() {
    let stored = |table| serde_json::to_value(table).unwrap();
    assert_eq!(stored(crate::domains::Radio::table())["counts"], false);
    assert_eq!(stored(Stream::table())["counts"], true);
}
