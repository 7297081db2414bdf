//! The link-time proof that retcode cannot panic.

use crate::build::{Build, NO_TEXT};
use crate::image::{BOARDS, Board, MICROBIT};

const LEVELS: [&str; 3] = [
    "--config=profile.release.opt-level='z'",
    "--config=profile.release.opt-level='s'",
    "--config=profile.release.opt-level=3",
];

fn assert_links(boards: &'static [Board], arguments: &[&str]) {
    for image in Build::for_boards(boards, "no-panic", arguments).images("no-panic") {
        // It also runs to its end, so the probes were not cut off as unreachable.
        assert_eq!(image.output(0), "", "{image} with {arguments:?}");
    }
}

#[test]
fn it_links_at_each_level() {
    for level in LEVELS {
        assert_links(&BOARDS, &[level]);
    }
}

#[test]
fn it_links_without_text() {
    assert_links(MICROBIT, NO_TEXT);
}

#[test]
fn all_but_reasons_links_with_overflow_checks() {
    assert_links(
        MICROBIT,
        &[
            "--config=profile.release.overflow-checks=true",
            "--features=without-reasons",
        ],
    );
}

#[test]
fn a_planted_panic_fails_to_link() {
    for failure in Build::new("no-panic", &["--features=planted-panic"]).link_failures() {
        let symbol = "undefined symbol: a_panic_path_was_linked";
        assert!(failure.contains(symbol), "{failure}");
    }
}
