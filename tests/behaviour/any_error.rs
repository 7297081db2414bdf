//! Errors of several domains in one type.

use retcode::{AnyError, Error, HasKind, Kind, prelude::*};

use crate::domains::{Card, Disk, Radio, Tls, hash_of};

retcode::domain! {
    name: "twin",
    success: 0,
    enum Twin { Busy = -2 => TWIN_BUSY: Busy }
}

mod other {
    // The two declarations are identical, so a linker could merge their tables.
    retcode::domain! {
        name: "twin",
        success: 0,
        pub enum Twin { Busy = -2 => TWIN_BUSY: Busy }
    }
}

fn both(radio: i32, disk: i32) -> Result<(), AnyError> {
    Radio::check(radio)?;
    Disk::check(disk)?;
    Ok(())
}

#[test]
fn it_keeps_all_that_the_error_knew() {
    let error = both(0, -28).unwrap_err();
    assert_eq!((error.domain(), error.code()), ("disk", -28));
    assert_eq!(error.name(), Some("DISK_FULL"));
    assert_eq!(error.description(), Some("no block is free"));
    assert_eq!([error.kind(), HasKind::kind(&error)], [Kind::Exhausted; 2]);
    assert_eq!(
        error.describe().to_string(),
        "DISK_FULL (disk:-28): no block is free"
    );
}

#[test]
fn it_keeps_an_unlisted_code() {
    let error = both(i32::MIN, 0).unwrap_err();
    assert_eq!((error.code(), error.kind()), (i32::MIN, Kind::Unlisted));
    assert_eq!((error.name(), error.description()), (None, None));
    assert_eq!(
        error.describe().to_string(),
        "unlisted code (radio:-2147483648)"
    );
}

#[test]
fn it_prints_in_the_notation_of_its_domain() {
    let errors: [AnyError; 3] = [
        Card::CARD_INTERNAL.into(),
        Tls::TLS_BAD_KEY.into(),
        Tls::TLS_FAILED.into(),
    ];
    let texts = [
        "CARD_INTERNAL (card:0x80100001)",
        "TLS_BAD_KEY (tls:-0x3e00)",
        "TLS_FAILED (tls:0x0)",
    ];
    assert_eq!(errors.map(|error| error.to_string()), texts);
    assert_eq!(errors.map(|error| format!("{error:?}")), texts);
}

#[test]
fn one_number_from_two_domains_stays_distinct() {
    let (busy, missing) = (both(-2, 0).unwrap_err(), both(0, -2).unwrap_err());
    assert_ne!(busy, missing);
    assert_ne!(hash_of(busy), hash_of(missing));
    assert_eq!(busy.downcast(), Some(Radio::RADIO_BUSY));
    assert_eq!(busy.downcast(), None::<Error<Disk>>);
}

#[test]
fn within_a_domain_it_goes_by_the_code() {
    let [busy, again, lost] =
        [Radio::RADIO_BUSY, Radio::RADIO_AGAIN, Radio::RADIO_LOST].map(AnyError::from);
    assert_eq!((busy, hash_of(busy)), (again, hash_of(again)));
    assert_ne!(busy, lost);
    assert_ne!(hash_of(busy), hash_of(lost));
}

#[test]
fn two_domains_of_one_name_stay_distinct() {
    let (one, another) = (
        AnyError::from(Twin::TWIN_BUSY),
        AnyError::from(other::Twin::TWIN_BUSY),
    );
    assert_eq!(one.to_string(), another.to_string());
    assert_ne!(one, another);
    assert_eq!(one.downcast::<other::Twin>(), None);
    assert_eq!(another.downcast(), Some(other::Twin::TWIN_BUSY));
}
