//! Finding a domain's error in a chain, whatever holds it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{error::Error, fmt, io, sync::Arc};

use retcode::{AnyError, Fault, catalog::Stm32Hal};
use retcode_std::{BoxReport, find_error, prelude::*};

use crate::Radio;

retcode::subset! { enum LostError: Radio { Lost } }

/// An error that prints with a function, and has no cause.
struct Prints<F>(F);

fn prints(print: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> impl Error {
    Prints(print)
}

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Prints<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

impl<F> fmt::Debug for Prints<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Prints")
    }
}

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Error for Prints<F> {}

/// Looks for `RADIO_LOST` in what `make` gives: as it is, and inside each kind of wrapper.
#[track_caller]
fn assert_found_in<E: Error + Send + Sync + 'static>(make: impl Fn() -> E) {
    let wrapped: [Box<dyn Error>; 8] = [
        Box::new(make()),
        Box::new(Box::new(make())),
        Box::new(Arc::new(make())),
        Box::new(io::Error::other(make())),
        Box::new(io::Error::other(io::Error::other(Box::new(Box::new(
            make(),
        ))))),
        Box::new(BoxReport::from(Stm32Hal::HAL_BUSY).with_source(io::Error::other(make()))),
        anyhow::Error::new(make()).into(),
        anyhow::Error::new(make()).context("no link").into(),
    ];
    for (index, error) in wrapped.iter().enumerate() {
        assert_eq!(find_error(&**error), Some(Radio::RADIO_LOST), "{index}");
        assert_eq!(
            find_error::<retcode::catalog::Lwip>(&**error),
            None,
            "{index}"
        );
    }
}

#[test]
fn each_of_our_types_is_found_in_each_wrapper() {
    fn with_and_without_reports<E>(error: E, report: retcode::Report<E>)
    where
        E: Error + Copy + Send + Sync + 'static,
    {
        let failed = Err::<(), _>(report);
        assert_found_in(|| error);
        assert_found_in(|| report);
        assert_found_in(|| failed.reason::<0>(format_args!("cut")).unwrap_err());
        assert_found_in(|| failed.reason::<333>(format_args!("whole")).unwrap_err());
    }
    let (error, any) = (Radio::RADIO_LOST, AnyError::from(Radio::RADIO_LOST));
    with_and_without_reports(error, error.into());
    with_and_without_reports(any, Err::<(), _>(any).during("tx").unwrap_err());
    with_and_without_reports(LostError::Lost, LostError::Lost.into());
    assert_found_in(|| Fault::from(error));
    assert_found_in(|| BoxReport::from(error).with_reason("out of range"));
}

#[test]
fn the_outermost_error_of_the_domain_comes_first() {
    let inner = BoxReport::from(Stm32Hal::HAL_BUSY).with_source(Radio::RADIO_LOST);
    let outer = BoxReport::from(Radio::RADIO_BUSY).with_source(inner);
    assert_eq!(find_error(&outer), Some(Radio::RADIO_BUSY));
    assert_eq!(find_error(&outer), Some(Stm32Hal::HAL_BUSY));
}

#[test]
fn an_unlisted_code_keeps_its_number() {
    let error = Radio::check(i32::MIN).during("tx").unwrap_err();
    assert_eq!(find_error::<Radio>(&error).unwrap().code(), i32::MIN);
}

#[test]
fn another_domain_of_the_same_name_is_not_taken() {
    retcode::domain! {
        name: "radio",
        success: 0,
        enum Namesake { Lost = -7 => RADIO_LOST: Disconnected }
    }
    assert_eq!(find_error::<Radio>(&Namesake::RADIO_LOST), None);
    assert_eq!(
        find_error::<Radio>(&AnyError::from(Namesake::RADIO_LOST)),
        None
    );
}

#[test]
fn an_error_that_is_only_quoted_is_not_taken() {
    let lost = Radio::RADIO_LOST;
    let quoting: [&dyn Error; 3] = [
        &io::Error::other(lost.to_string()),
        &BoxReport::from(Stm32Hal::HAL_BUSY).with_reason(lost),
        &prints(|f| write!(f, "expected {lost}")),
    ];
    assert_eq!(quoting.map(find_error::<Radio>), [None; 3]);
}

#[test]
fn a_display_may_fail_or_search_or_panic() {
    let lost = |f: &mut fmt::Formatter<'_>| fmt::Display::fmt(&Radio::RADIO_LOST, f);
    let fails = prints(|f| lost(f).and(Err(fmt::Error)));
    assert_eq!(find_error(&fails), Some(Radio::RADIO_LOST));

    let search = || assert_eq!(find_error(&Stm32Hal::HAL_BUSY), Some(Stm32Hal::HAL_BUSY));
    let searches = prints(|f| {
        search();
        lost(f).map(|()| search())
    });
    assert_eq!(find_error(&searches), Some(Radio::RADIO_LOST));

    let panics = prints(|f| lost(f).map(|()| panic!("a bug")));
    assert!(catch_unwind(AssertUnwindSafe(|| find_error::<Radio>(&panics))).is_err());
    assert_eq!(find_error::<Radio>(&fmt::Error), None);
}
