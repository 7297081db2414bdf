//! Subsets whose last variant holds every other error.

use retcode::{AnyError, Error, HasKind, Kind, Report, prelude::*};

use crate::domains::{Radio, codes};

retcode::subset! { enum Wide: Radio { Busy, Lost, ..Other } }
retcode::subset! {
    /// Attributes pass through.
    enum Narrow: Radio {
        /// The channel is in use.
        Busy,
        #[cfg(false)]
        Weak,
        /// Anything else.
        ..Unexpected,
    } => Wide
}
retcode::subset! { enum Exact: Radio { Lost } => Wide }

fn send(code: i32) -> Result<(), Narrow> {
    Radio::check(code)?;
    Ok(())
}

#[test]
fn a_call_converts_straight_into_it() {
    assert_eq!(send(0), Ok(()));
    assert_eq!(send(-2), Err(Narrow::Busy));
    assert_eq!(send(2), Err(Narrow::Unexpected(Radio::RADIO_WEAK)));
}

#[test]
fn no_code_is_lost_or_printed_otherwise() {
    for error in codes().filter_map(Error::<Radio>::new) {
        let subset = Narrow::from(error);
        assert_eq!(Error::from(subset), error);
        assert_eq!(AnyError::from(subset), error.into());
        assert_eq!(subset.to_string(), error.to_string());
    }
}

#[test]
fn widening_finds_the_variant_that_the_larger_subset_has() {
    assert_eq!(Wide::from(Narrow::Busy), Wide::Busy);
    assert_eq!(Wide::from(Narrow::from(Radio::RADIO_LOST)), Wide::Lost);
    assert_eq!(Wide::from(Exact::Lost), Wide::Lost);
}

#[test]
fn it_can_be_the_error_of_a_report() {
    let report: Report<Narrow> = Radio::RADIO_LOST.into();
    assert_eq!(report.kind(), Kind::Disconnected);
    assert_eq!(send(-2).during("send").unwrap_err().error(), Narrow::Busy);
}
