//! The chain of causes, and a `BoxReport` in `main`, anyhow and `Box<dyn Error>`.

use std::process::{ExitCode, Termination};
use std::{error::Error, io};

use retcode::catalog::Stm32Hal;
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

#[test]
fn there_is_no_cause_until_one_is_set_and_the_last_one_stays() {
    let report = BoxReport::from(Radio::RADIO_LOST);
    assert!(report.source().is_none());
    assert_eq!(format!("{report:?}"), report.to_string());

    let report = report.with_source("first").with_source(Stm32Hal::HAL_BUSY);
    assert_eq!(
        report.source().unwrap().downcast_ref(),
        Some(&Stm32Hal::HAL_BUSY)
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
