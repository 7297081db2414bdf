//! Statuses, errors and tables through serde.

use retcode::{Error, Status, prelude::*};
use serde_json::{from_str, json, to_value};

use crate::domains::{Card, Disk, Radio, Tls, codes};

#[test]
fn a_status_and_an_error_are_their_code() {
    // In this domain the bits of an error differ from its code.
    for code in codes() {
        let (status, text) = (Card::status(code), code.to_string());
        assert_eq!(to_value(status).unwrap(), json!(code));
        assert_eq!(from_str(&text).ok(), Some(status));
        assert_eq!(from_str(&text).ok(), Error::<Card>::new(code));
        if let Err(error) = status.check() {
            assert_eq!(to_value(error).unwrap(), json!(code));
        }
    }
}

#[test]
fn a_success_is_refused_as_an_error() {
    let refusal = from_str::<Error<Disk>>("7").unwrap_err().to_string();
    assert!(
        refusal.contains("`7`, expected a code that is not a success"),
        "{refusal}"
    );
    assert_eq!(from_str("0").ok(), Some(Tls::TLS_FAILED));
}

#[test]
fn what_is_not_a_32_bit_code_is_refused() {
    for text in ["4294967296", "-2147483649", "1.5", "null"] {
        assert!(from_str::<Status<Radio>>(text).is_err(), "{text}");
        assert!(from_str::<Error<Radio>>(text).is_err(), "{text}");
    }
}

#[test]
fn a_binary_format_holds_a_plain_i32() {
    // postcard writes -28 as the zigzag varint 55.
    let mut buffer = [0; 5];
    assert_eq!(
        postcard::to_slice(&Disk::DISK_FULL, &mut buffer).unwrap(),
        [55]
    );
    assert_eq!(postcard::from_bytes(&[55]), Ok(Disk::DISK_FULL));
    assert_eq!(postcard::from_bytes(&[14]), Ok(Disk::status(7)));
    assert!(postcard::from_bytes::<Error<Disk>>(&[14]).is_err());
}

#[test]
fn a_table_is_written_whole() {
    retcode::domain! {
        name: "stored",
        success: -1,
        version: "2.1",
        docs: "https://example.com/{call}",
        enum Stored {
            /// the "channel" is in use
            InUse = 2 => BUSY | EBUSY: Busy,
            Ok = -1 => OK: Success,
        }
    }
    let expected = json!({
        "format": 2,
        "name": "stored",
        "success": "-1",
        "notation": "Decimal",
        "version": "2.1",
        "docs": "https://example.com/{call}",
        "counts": false,
        "masks": [],
        "includes": [],
        "codes": [
            {
                "code": 2, "name": "BUSY", "aliases": ["EBUSY"], "variant": "InUse",
                "kind": "Busy", "description": "the \"channel\" is in use",
            },
            {
                "code": -1, "name": "OK", "aliases": [], "variant": "Ok",
                "kind": "Success", "description": null,
            },
        ],
    });
    assert_eq!(to_value(Stored::table()).unwrap(), expected);

    let tls = to_value(Tls::table()).unwrap();
    assert_eq!([&tls["success"], &tls["notation"]], ["1..", "SignedHex"]);
}
