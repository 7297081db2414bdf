//! The chain of causes, and a `BoxReport` in `main`, anyhow and `Box<dyn Error>`.

use std::process::{ExitCode, Termination};
use std::{error::Error, io};

use retcode::{AnyError, Report, catalog::Stm32Hal};
use retcode_std::{BoxReport, prelude::*};

use crate::Radio;

/// A failure with a cause, which has a cause.
fn send() -> Result<(), BoxReport> {
    let bus = Radio::check(-7)
        .during("spi")
        .with_source(|| io::Error::other("unplugged"));
    Radio::check(-2)
        .during("tx")
        .with_source(|| bus.unwrap_err())
}

#[test]
fn display_leaves_the_causes_to_source() {
    let report = send().unwrap_err();
    let bus: &BoxReport = report.source().unwrap().downcast_ref().unwrap();
    assert_eq!(bus.call(), Some("spi"));
    assert!(bus.source().unwrap().is::<io::Error>());
    assert!(!report.to_string().contains("spi"), "{report}");
}

/// What anyhow prints for `error` and its causes, without this file's locations.
fn chain(error: impl Error + Send + Sync + 'static) -> String {
    let text = format!("{:#}", anyhow::Error::new(error));
    let location = |word: &&str| word.starts_with(file!()) || *word == "at";
    Vec::from_iter(text.split(' ').filter(|word| !location(word))).join(" ")
}

#[test]
fn the_chain_of_every_error_ends_in_its_description() {
    retcode::subset! { enum BusyError: Radio { Busy } }
    let busy = Radio::RADIO_BUSY;
    let expected = "RADIO_BUSY (radio:-2): the channel is in use";
    assert_eq!(chain(busy), expected);
    assert_eq!(chain(BusyError::Busy), expected);
    assert_eq!(chain(AnyError::from(busy)), expected);
    assert_eq!(chain(io::Error::from(BusyError::Busy)), expected);
    assert_eq!(
        chain(Report::<AnyError>::from(busy)),
        expected.replace("):", ")")
    );
    assert_eq!(chain(BoxReport::from(busy)), expected.replace("):", ")"));
    assert_eq!(
        chain(Radio::RADIO_LOST),
        "RADIO_LOST (radio:-7): no description is known"
    );
}

#[test]
fn debug_prints_the_description_once() {
    let text = format!("{:?}", BoxReport::from(Radio::RADIO_BUSY));
    assert_eq!(text.matches("the channel is in use").count(), 1, "{text}");
}

#[test]
fn every_cause_stays_with_its_own_causes_and_the_newest_comes_first() {
    let report = BoxReport::from(Radio::RADIO_LOST)
        .with_source("first")
        .with_source(Radio::RADIO_BUSY)
        .with_source("third");
    assert_eq!(
        chain(report),
        "RADIO_LOST (radio:-7) third: RADIO_BUSY (radio:-2): the channel is in use: first"
    );
}

#[test]
fn main_fails_and_shows_the_whole_chain() {
    fn main() -> Result<(), BoxReport> {
        Stm32Hal::check(0)?;
        Stm32Hal::check(0).during("HAL_Init")?;
        send()
    }
    assert_eq!(main().report(), ExitCode::FAILURE);

    // What the runtime prints is `Debug`.
    let report = main().unwrap_err();
    let bus = report.source().unwrap();
    assert_eq!(
        format!("{report:?}"),
        format!("{report:#}\n  caused by: {bus}\n  caused by: unplugged")
    );
}

#[test]
fn anyhow_prints_the_chain_on_one_line() {
    let run = || -> anyhow::Result<()> { Ok(send()?) };
    let error = run().unwrap_err().context("cannot report");
    assert_eq!(error.chain().count(), 4);

    let tx: &BoxReport = error.downcast_ref().unwrap();
    let spi: &BoxReport = tx.source().unwrap().downcast_ref().unwrap();
    let [tx_at, spi_at] =
        [tx, spi].map(|report| format!("{}:{}", file!(), report.location().line()));
    let chain = format!(
        "tx: RADIO_BUSY (radio:-2) at {tx_at}: spi: RADIO_LOST (radio:-7) at {spi_at}: unplugged"
    );
    assert_eq!(format!("{error:#}"), format!("cannot report: {chain}"));
    // With no context the report comes first, and anyhow's `#` must not reach it there either.
    assert_eq!(format!("{:#}", run().unwrap_err()), chain);
}

#[test]
fn a_boxed_error_crosses_threads_and_is_downcast() {
    let run = || -> Result<(), Box<dyn Error + Send + Sync>> { Ok(send()?) };
    let error = std::thread::spawn(run).join().unwrap().unwrap_err();
    let report = error.downcast::<BoxReport>().unwrap();
    assert_eq!(report.error().downcast(), Some(Radio::RADIO_BUSY));
}
