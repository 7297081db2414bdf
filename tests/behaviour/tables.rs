//! A domain's table, walked at run time, and the lookups that read it.

use retcode::{Kind, Notation, Success, prelude::*};

use crate::domains::{Card, Disk, Radio, Tls};

#[test]
fn the_header_is_as_declared() {
    let radio = Radio::table();
    assert_eq!((radio.name(), radio.version()), ("radio", Some("2.1")));
    assert_eq!(radio.docs(), Some("https://example.com/radio#{call}"));
    assert_eq!(
        (Disk::table().version(), Disk::table().docs()),
        (None, None)
    );

    assert_eq!(
        [radio, Disk::table(), Tls::table(), Card::table()]
            .map(|table| (table.success(), table.notation())),
        [
            (Success::Exactly(0), Notation::Decimal),
            (Success::AtLeast(0), Notation::Decimal),
            (Success::AtLeast(1), Notation::SignedHex),
            (Success::Exactly(0x9000), Notation::Hex),
        ]
    );
}

#[test]
fn rows_come_in_the_order_of_the_declaration() {
    let rows = Radio::table().rows();
    assert_eq!(rows.len(), 5);
    assert_eq!(
        rows.map(|row| row.code()).collect::<Vec<_>>(),
        [0, -2, 1, 2, -7]
    );
}

#[test]
fn a_row_holds_all_that_was_declared() {
    let rows: Vec<_> = Radio::table().rows().collect();
    let (busy, lost) = (rows[1], rows[4]);
    assert_eq!((busy.variant_name(), busy.name()), ("Busy", "RADIO_BUSY"));
    assert_eq!(busy.aliases(), ["RADIO_EBUSY", "RADIO_AGAIN"]);
    assert_eq!(
        (busy.kind(), busy.description()),
        (Kind::Busy, Some("the channel is in use"))
    );
    assert_eq!((lost.aliases().len(), lost.description()), (0, None));
}

#[test]
fn debug_names_the_table_and_the_row() {
    let table = Radio::table();
    assert_eq!(format!("{table:?}"), r#"Table { name: "radio", .. }"#);
    assert_eq!(
        format!("{:?}", table.rows().last().unwrap()),
        r#"Row { code: -7, name: "RADIO_LOST", .. }"#
    );
}

#[test]
fn lookups_find_every_row_and_nothing_in_the_gaps() {
    retcode::domain! {
        name: "gaps",
        success: 0,
        enum Gaps {
            /// g
            G = 7 => GAP_G: Io,
            /// max
            Max = i32::MAX => GAP_MAX: Fatal,
            /// a
            A = -3 => GAP_A: Busy,
            F = 5 => GAP_F: Compile,
            /// min
            Min = i32::MIN => GAP_MIN: Corrupt,
            /// d
            D = 1 => GAP_D: NotFound,
            /// below max
            BelowMax = i32::MAX - 1 => GAP_BELOW_MAX: Internal,
            B = -1 => GAP_B: TimedOut,
            /// above min
            AboveMin = i32::MIN + 1 => GAP_ABOVE_MIN: Cancelled,
            /// e
            E = 2 => GAP_E: Warning,
            /// c
            C = 0 => GAP_C: Success,
        }
    }

    for code in (i32::MIN..i32::MIN + 4)
        .chain(-9..=9)
        .chain(i32::MAX - 3..=i32::MAX)
    {
        let expected = match code {
            i32::MIN => (Some("GAP_MIN"), Some("min"), Kind::Corrupt),
            -0x7fff_ffff => (Some("GAP_ABOVE_MIN"), Some("above min"), Kind::Cancelled),
            -3 => (Some("GAP_A"), Some("a"), Kind::Busy),
            -1 => (Some("GAP_B"), None, Kind::TimedOut),
            0 => (Some("GAP_C"), Some("c"), Kind::Success),
            1 => (Some("GAP_D"), Some("d"), Kind::NotFound),
            2 => (Some("GAP_E"), Some("e"), Kind::Warning),
            5 => (Some("GAP_F"), None, Kind::Compile),
            7 => (Some("GAP_G"), Some("g"), Kind::Io),
            0x7fff_fffe => (Some("GAP_BELOW_MAX"), Some("below max"), Kind::Internal),
            i32::MAX => (Some("GAP_MAX"), Some("max"), Kind::Fatal),
            _ => (None, None, Kind::Unlisted),
        };
        let status = Gaps::status(code);
        assert_eq!(
            (status.name(), status.description(), status.kind()),
            expected
        );
        assert_eq!(status.variant().map(i32::from), expected.0.and(Some(code)));
        assert_eq!(
            status.name().map(str::parse),
            expected.0.and(Some(Ok(status)))
        );
    }
}
