//! How codes are printed.

use std::fmt::{self, Write};

use retcode::{AnyError, prelude::*};

use crate::domains::{Card, Disk, Radio, Tls, codes};

#[test]
fn a_code_prints_its_name_domain_and_number() {
    assert_eq!(Radio::RADIO_BUSY.to_string(), "RADIO_BUSY (radio:-2)");
    assert_eq!(Radio::RADIO_AGAIN.to_string(), "RADIO_BUSY (radio:-2)");
    assert_eq!(Radio::status(0).to_string(), "RADIO_OK (radio:0)");
    assert_eq!(Disk::status(1).to_string(), "DISK_END (disk:1)");
}

#[test]
fn a_code_with_no_row_says_whether_it_is_a_success() {
    assert_eq!(Disk::status(7).to_string(), "success (disk:7)");
    assert_eq!(Card::status(0x9000).to_string(), "success (card:0x9000)");
    assert_eq!(Disk::status(-7).to_string(), "unlisted code (disk:-7)");
}

#[test]
fn debug_prints_the_same_so_that_unwrap_is_readable() {
    assert_eq!(
        format!("{:?}", Radio::check(-2)),
        "Err(RADIO_BUSY (radio:-2))"
    );
    assert_eq!(format!("{:#?}", Radio::status(2)), "RADIO_WEAK (radio:2)");
}

#[test]
fn numbers_agree_with_the_formatter_of_core() {
    let powers_of_ten = (0..10).flat_map(|n| [10_i32.pow(n) - 1, 10_i32.pow(n), -(10_i32.pow(n))]);
    for code in codes().chain(powers_of_ten) {
        let sign = if code < 0 { "-" } else { "" };
        for (text, end) in [
            (Radio::status(code).to_string(), format!(" (radio:{code})")),
            (Card::status(code).to_string(), format!(" (card:{code:#x})")),
            (
                Tls::status(code).to_string(),
                format!(" (tls:{sign}{:#x})", code.unsigned_abs()),
            ),
        ] {
            assert!(text.ends_with(&end), "{text} should end with{end}");
        }
    }
}

#[test]
fn a_precision_never_cuts_the_number_off() {
    assert_eq!(format!("{:.3}", Radio::RADIO_BUSY), "RADIO_BUSY (radio:-2)");
}

#[test]
fn describe_adds_the_description_where_there_is_one() {
    assert_eq!(
        Radio::RADIO_BUSY.describe().to_string(),
        "RADIO_BUSY (radio:-2): the channel is in use"
    );
    assert_eq!(
        Radio::status(0).describe().to_string(),
        "RADIO_OK (radio:0): the call worked"
    );
    assert_eq!(
        Radio::RADIO_LOST.describe().to_string(),
        "RADIO_LOST (radio:-7)"
    );
    assert_eq!(
        Radio::status(9).describe().to_string(),
        "unlisted code (radio:9)"
    );
}

#[test]
fn a_writer_that_fails_at_any_point_is_heard() {
    /// Refuses the one write that would hold the byte at `self.0`.
    struct FailsAt(Option<usize>);

    impl Write for FailsAt {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            let Some(offset) = self.0 else { return Ok(()) };
            self.0 = offset.checked_sub(piece.len());
            self.0.map(drop).ok_or(fmt::Error)
        }
    }

    let report = Tls::check(-0x3e00)
        .during("read")
        .reason::<2>(format_args!("long"));
    let texts: [&dyn fmt::Display; 3] = [
        &Radio::RADIO_BUSY.describe(),
        &AnyError::from(Card::CARD_INTERNAL),
        &report.unwrap_err(),
    ];
    for text in texts {
        for offset in 0..text.to_string().len() {
            assert!(
                write!(FailsAt(Some(offset)), "{text}").is_err(),
                "{text}: byte {offset}"
            );
        }
    }
}
