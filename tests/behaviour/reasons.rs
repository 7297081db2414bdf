//! Reasons in a fixed number of bytes.

use std::{cell::Cell, fmt};

use retcode::{Error, Reason, Report, prelude::*};

use crate::domains::Radio;

fn report<const N: usize>(text: impl fmt::Display) -> Report<Error<Radio>, Reason<N>> {
    Radio::check(-2).reason(format_args!("{text}")).unwrap_err()
}

fn kept<const N: usize>(report: &Report<Error<Radio>, Reason<N>>) -> (&str, bool) {
    (report.reason().as_str(), report.reason().is_cut())
}

/// What a report prints after its location.
fn tail<const N: usize>(report: &Report<Error<Radio>, Reason<N>>) -> String {
    let location = format!("{}:{}", file!(), report.location().line());
    report
        .to_string()
        .split_once(&location)
        .unwrap()
        .1
        .to_owned()
}

struct Writes<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Writes<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

#[test]
fn a_reason_that_just_fits_is_not_cut() {
    assert_eq!(kept(&report::<4>("abcd")), ("abcd", false));
    assert_eq!(kept(&report::<4>("abcde")), ("abcd", true));
    assert_eq!(kept(&report::<0>("")), ("", false));
    assert_eq!(
        kept(&report::<300>("x".repeat(301))),
        (&*"x".repeat(300), true)
    );
}

#[test]
fn a_cut_is_marked_even_when_nothing_fits() {
    assert_eq!(tail(&report::<4>("abcd")), ": abcd");
    assert_eq!(tail(&report::<4>("abcde")), ": abcd...");
    assert_eq!(tail(&report::<3>("🦀")), ": ...");
    assert_eq!(tail(&report::<4>("")), "");
}

#[test]
fn a_reason_reads_as_text() {
    let report = report::<4>("abcde");
    let reason = report.reason();
    assert_eq!(
        format!("{reason} {reason:?} {}", &**reason),
        "abcd... abcd... abcd"
    );
}

#[test]
fn what_is_kept_is_the_longest_prefix_of_whole_characters() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let pieces: Vec<_> = (0..rng.usize(..8))
            .map(|_| rng.choice(["", "a", "ß", "€", "🦀", "a€b"]).unwrap())
            .collect();
        let whole = pieces.concat();
        let prefix = (0..=9).rev().find_map(|len| whole.get(..len)).unwrap();

        let report = report::<9>(Writes(|f: &mut fmt::Formatter<'_>| {
            pieces.iter().try_for_each(|piece| f.write_str(piece))
        }));
        assert_eq!(kept(&report), (prefix, prefix != whole), "{pieces:?}");
    }
}

#[test]
fn nothing_is_formatted_on_success() {
    let calls = Cell::new(0);
    let counted = Writes(|_: &mut fmt::Formatter<'_>| {
        calls.set(calls.get() + 1);
        Ok(())
    });
    for (code, expected) in [(0, 0), (-2, 1)] {
        let _ = Radio::check(code)
            .during("tx")
            .reason::<8>(format_args!("{counted}"));
        assert_eq!(calls.get(), expected);
    }
}

#[test]
fn a_display_that_fails_leaves_a_cut_reason() {
    let fails = Writes(|f: &mut fmt::Formatter<'_>| f.write_str("ab").and(Err(fmt::Error)));
    assert_eq!(kept(&report::<8>(fails)), ("ab", true));
}

#[test]
fn a_display_that_unwraps_its_writes_does_not_panic() {
    let unwraps = Writes(|f: &mut fmt::Formatter<'_>| {
        (0..3).for_each(|_| f.write_str("abc").unwrap());
        Ok(())
    });
    assert_eq!(kept(&report::<4>(unwraps)), ("abca", true));
}

#[test]
fn resizing_never_forgets_a_cut() {
    assert_eq!(kept(&report::<8>("größe").resize::<16>()), ("größe", false));
    assert_eq!(kept(&report::<8>("größe").resize::<3>()), ("gr", true));
    assert_eq!(kept(&report::<4>("größe").resize::<16>()), ("grö", true));
    assert_eq!(kept(&report::<4>("größe").resize::<1>()), ("g", true));
}
