//! From a name or a number, as people type and log them, to a status.

use retcode::catalog::{EspIdf, Hip, LinuxErrno, OpenCl};
use retcode::{Domain, Status};

use crate::domains::{Disk, Radio, codes};

fn parse<D: Domain>(text: &str) -> Result<i32, String> {
    text.parse()
        .map(Status::<D>::code)
        .map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(texts: &[&str], cause: &str) {
    for text in texts {
        assert_eq!(parse::<Radio>(text), Err(cause.into()), "{text:?}");
    }
}

#[test]
fn a_name_or_alias_is_read_in_any_case_and_with_space_around() {
    for text in [
        "RADIO_BUSY",
        "RADIO_EBUSY",
        "RADIO_AGAIN",
        "radio_busy",
        " Radio_Again\r\n",
        "\tRADIO_BUSY\u{a0}",
    ] {
        assert_eq!(parse::<Radio>(text), Ok(-2), "{text:?}");
    }
    assert_eq!(parse::<Radio>("RADIO_OK"), Ok(0));
}

#[test]
fn every_name_of_a_large_table_is_found_and_no_near_miss() {
    fn assert_finds_all<D: Domain>() {
        for row in D::table().rows() {
            for name in row.aliases().iter().chain([&row.name()]) {
                for text in [name.to_string(), name.to_lowercase(), name.to_uppercase()] {
                    assert_eq!(parse::<D>(&text), Ok(row.code()), "{text}");
                }
                assert!(parse::<D>(&format!("{name}_")).is_err(), "{name}_");
            }
        }
    }
    assert_finds_all::<EspIdf>();
    assert_finds_all::<Hip>();
    assert_finds_all::<LinuxErrno>();
    assert_finds_all::<OpenCl>();
}

#[test]
fn names_that_differ_only_in_case_must_be_spelled_exactly() {
    retcode::domain! {
        name: "cased",
        success: 0,
        enum Cased {
            Upper = 1 => E_IO: Io,
            Lower = 2 => e_io: Io,
            Either = 3 => E_BUSY | e_busy | E_busy: Busy,
        }
    }
    assert_eq!(
        ["E_IO", "e_io", "e_BUSY"].map(parse::<Cased>),
        [Ok(1), Ok(2), Ok(3)]
    );
    let cause = "several names differ only in letter case: spell it exactly";
    assert_eq!(parse::<Cased>("E_io"), Err(cause.into()));
}

#[test]
fn a_number_is_read_in_each_form_that_c_prints() {
    for code in codes() {
        let (bits, sign) = (code.cast_unsigned(), if code < 0 { "-" } else { "+" });
        for text in [
            format!("{code}"),
            format!(" {code:+012}\r\n"),
            format!("{bits}"),
            format!("{bits:#x}"),
            format!("0X{bits:08X}"),
            format!("{sign}{:#x}", code.unsigned_abs()),
        ] {
            assert_eq!(parse::<Radio>(&text), Ok(code), "{text}");
            assert_eq!(parse::<Disk>(&text), Ok(code), "{text}");
        }
    }
    assert_eq!(parse::<Radio>("-0"), Ok(0));
}

#[test]
fn a_refusal_names_its_cause() {
    assert_refused(&["", " \r\n"], "expected a name or a number, found nothing");
    assert_refused(
        &[
            "-",
            "+",
            "0x",
            "--2",
            "+-2",
            "-+2",
            "++2",
            "0x+2",
            "0x-2",
            "- 2",
            "2.0",
            "2 3",
            "1f",
            "0xg",
            "0b1",
            "1é",
            "-RADIO_BUSY",
        ],
        "not a decimal or 0x hex number",
    );
    assert_refused(
        &[
            "4294967296",
            "0x100000000",
            "-2147483649",
            "-0x80000001",
            "-0xffffffff",
            &"9".repeat(100),
        ],
        "the number does not fit in 32 bits",
    );
    assert_refused(
        &[
            "RADIO",
            "RADIO_BUSYY",
            "RADIO BUSY",
            "RADIO\x7fBUSY",
            "DISK_FULL",
            "Busy",
            "größe",
            "\0",
        ],
        "no code of this domain has that name",
    );
}
