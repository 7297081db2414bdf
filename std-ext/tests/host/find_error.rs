//! Finding a domain's error in a chain, whatever holds it.

use std::{error::Error, io, sync::Arc};

use retcode::{
    AnyError, Fault,
    catalog::{Errno, Stm32Hal},
};
use retcode_std::{BoxReport, find_error, prelude::*};

use crate::Radio;

retcode::subset! { enum LostError: Radio { Lost } }

retcode::subset! { enum OpenError: Radio { Busy, ..Unexpected } }

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Transparent<E>(E);

#[derive(Debug, thiserror::Error)]
#[error("no link: {0}")]
struct Caused<E>(#[source] E);

/// Looks for `RADIO_LOST` in what `make` gives: as it is, and inside each kind of wrapper.
#[track_caller]
fn assert_found_in<E: Error + Send + Sync + 'static>(make: impl Fn() -> E) {
    let wrapped: [Box<dyn Error>; 11] = [
        Box::new(Transparent(make())),
        Box::new(Caused(make())),
        Box::new(
            BoxReport::from(Stm32Hal::HAL_BUSY)
                .with_source("older")
                .with_source(make()),
        ),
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
    assert_found_in(|| OpenError::from(error));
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
    let quoting: [&dyn Error; 2] = [
        &io::Error::other(lost.to_string()),
        &BoxReport::from(Stm32Hal::HAL_BUSY).with_reason(lost),
    ];
    assert_eq!(quoting.map(find_error::<Radio>), [None; 2]);
}

#[test]
fn a_report_with_a_cause_is_found_inside_an_io_error() {
    let report = BoxReport::from(Radio::RADIO_LOST).with_source("unplugged");
    assert_eq!(
        find_error(&io::Error::from(report)),
        Some(Radio::RADIO_LOST)
    );
}

#[test]
fn an_included_error_is_found_at_every_depth() {
    retcode::domain! {
        name: "store",
        success: 0,
        includes: [Errno],
        enum Store { Full = -30_792 => STORE_FULL: Exhausted }
    }
    retcode::domain! {
        name: "app",
        success: 0,
        includes: [Store at 100_000],
        enum App { Tired = 1 => APP_TIRED: Other }
    }
    let error = Transparent(App::check(100_002).unwrap_err());
    assert_eq!(find_error(&error), Some(error.0));
    assert_eq!(find_error(&error), Store::check(2).err());
    assert_eq!(find_error(&error), Some(Errno::ENOENT));
    assert_eq!(find_error::<Errno>(&Store::STORE_FULL), None);
}

#[test]
#[cfg(unix)]
fn the_errno_of_an_io_error_is_found() {
    let error = std::fs::File::open("no-such-file").unwrap_err();
    assert_eq!(find_error(&Caused(error)), Some(Errno::ENOENT));
}
