//! A rocSPARSE wrapper's error module: an enum of statuses, a message for each, and a `Result`.

use retcode::{Error, Kind, catalog::RocSparse, prelude::*};

/// bindgen makes `rocsparse_status` a `u32`.
fn to_result(status: u32) -> Result<(), Error<RocSparse>> {
    RocSparse::check(status)
}

#[test]
fn a_status_becomes_a_result() {
    assert_eq!(to_result(0), Ok(()));
    assert_eq!(
        to_result(3),
        Err(RocSparse::rocsparse_status_invalid_pointer)
    );
    assert_eq!(
        to_result(9).unwrap_err().to_string(),
        "rocsparse_status_zero_pivot (rocsparse:9)"
    );
}

#[test]
fn each_status_has_a_variant_and_a_message_of_its_own() {
    assert_eq!(RocSparse::try_from(8), Ok(RocSparse::ArchMismatch));

    let mut messages = std::collections::HashSet::new();
    for code in 0..=14 {
        let status = RocSparse::status(code);
        assert_eq!(status.variant().map(i32::from), Some(code));
        assert!(messages.insert(status.description().unwrap()), "{status}");
    }
}

#[test]
fn an_unlisted_number_is_kept() {
    for status in [15, 9999, 1 << 31, u32::MAX] {
        let error = to_result(status).unwrap_err();
        assert_eq!(error.code().cast_unsigned(), status);
        assert_eq!((error.variant(), error.kind()), (None, Kind::Unlisted));
    }
}

#[test]
fn continue_is_told_apart_from_a_failure() {
    let not_failures = (0..100).filter(|&code| !RocSparse::status(code).kind().is_failure());
    assert_eq!(not_failures.collect::<Vec<_>>(), [0, 14]);

    let go_on = RocSparse::rocsparse_status_continue;
    let accept = |status: u32| RocSparse::status(status).accept(&[go_on]);
    assert_eq!(accept(0), Ok(None));
    assert_eq!(accept(14), Ok(Some(go_on)));
    assert_eq!(
        accept(13),
        Err(RocSparse::rocsparse_status_thrown_exception)
    );
}
