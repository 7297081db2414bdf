//! retcode with no feature on, as a host program meets it through a `no_std` driver.

use codes::{prelude::*, AnyError, Error};
use downstream::calls;
use downstream::domains::{Disk, Radio};
use downstream::subsets::SendError;

#[test]
fn the_question_mark_takes_every_error_into_anyhow() {
    fn into_anyhow<T, E>(result: Result<T, E>) -> anyhow::Result<T>
    where
        anyhow::Error: From<E>,
    {
        Ok(result?)
    }

    let error = into_anyhow(Disk::check(-28)).unwrap_err();
    assert_eq!(error.downcast_ref::<Error<Disk>>(), Some(&Disk::DISK_FULL));

    let any = into_anyhow(Disk::check(-28).map_err(AnyError::from));
    assert_eq!(any.unwrap_err().to_string(), "DISK_FULL (disk:-28)");
    let subset = into_anyhow(Err::<(), _>(SendError::Busy));
    assert_eq!(
        subset.unwrap_err().to_string(),
        "RADIO_BUSY (radio:0x80100001)"
    );

    let report = into_anyhow(calls::upload(7, 0, -28))
        .unwrap_err()
        .to_string();
    assert!(
        report.starts_with("write: DISK_FULL (disk:-28) at "),
        "{report}"
    );
    assert!(report.ends_with(": after 7 bytes"), "{report}");
}

#[test]
fn names_and_descriptions_need_no_feature() {
    let mut text = String::new();
    calls::explain("radio_ebusy", &mut text).unwrap();
    assert_eq!(text, "RADIO_BUSY (radio:0x80100001): the channel is in use");
    assert_eq!(Disk::DISK_FULL.description(), Some("no block is free now"));
    assert_eq!(calls::retry(Radio::RADIO_EBUSY), Ok(SendError::Busy));
}

#[test]
fn the_catalog_is_empty() {
    assert_eq!(codes::catalog::tables().len(), 0);
}
