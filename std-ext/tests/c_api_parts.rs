//! The strings that C is given for included codes, and for codes made of parts.

use std::ffi::{CStr, c_char};

use retcode::catalog::{Mbedtls3, Stm32Hal};
use retcode::{Domain, Status};
use retcode_std::{ErrorApi, export_errors};

retcode::domain! {
    name: "sensor",
    success: 0,
    includes: [Stm32Hal at 0x10],
    enum Sensor {
        /// it has not warmed up
        Cold = 1 => SENSOR_COLD: InvalidState,
        /// this row hides `HAL_TIMEOUT`
        Asleep = 0x13 => SENSOR_ASLEEP: TimedOut,
    }
}

retcode::domain! {
    name: "board",
    success: 0,
    masks: [0x1, 0x2, 0x4],
    includes: [Sensor at 0x8000_0000],
    enum Board {
        /// the fan has stopped
        Fan = 0x1 => BOARD_FAN: Io,
        #[doc = "too\0hot"]
        Heat = 0x2 => BOARD_HEAT: Fatal,
        Lid = 0x4 => BOARD_LID: InvalidState,
    }
}

export_errors! {
    on_panic: Board::BOARD_FAN,
    static BOARD: ErrorApi<Board>;
    extern "C" fn board_name = error_name;
    extern "C" fn board_description = error_description;
}

fn text(pointer: *const c_char) -> &'static str {
    // SAFETY: the exported strings end in a NUL, and last as long as the program.
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap()
}

fn board(code: u32) -> [&'static str; 2] {
    [board_name, board_description].map(|get| text(get(Board::status(code))))
}

/// Checks that `name` is what `Display` prints before the bracket.
#[track_caller]
fn assert_is_label<D: Domain>(name: &str, status: Status<D>) {
    assert!(
        status.to_string().starts_with(&format!("{name} (")),
        "{name}: {status}"
    );
}

#[test]
fn an_included_code_has_the_strings_of_its_row() {
    assert_eq!(board(0x8000_0001), ["SENSOR_COLD", "it has not warmed up"]);
    let busy = Stm32Hal::HAL_BUSY.description().unwrap();
    assert_eq!(board(0x8000_0012), ["HAL_BUSY", busy]);
    assert_eq!(board(0x8000_0013)[0], "SENSOR_ASLEEP");
    // `HAL_OK` is a success, so it is not included.
    assert_eq!(board(0x8000_0010), ["unlisted code"; 2]);
}

#[test]
fn a_code_made_of_parts_has_the_strings_of_each() {
    assert_eq!(
        board(0x3),
        ["BOARD_FAN + BOARD_HEAT", "the fan has stopped; too hot"]
    );
    assert_eq!(board(0x9), ["BOARD_FAN + ?", "the fan has stopped"]);
    assert_eq!(board(0xc), ["BOARD_LID + ?"; 2]);
    assert_eq!(board(0x8), ["unlisted code"; 2]);
    for code in (0..0x20).chain(0x8000_0000..0x8000_0020) {
        assert_is_label(board(code)[0], Board::status(code));
    }
}

#[test]
fn codes_with_the_same_text_share_one_string() {
    let first = board_name(Status::new(0x9));
    assert!((2..1000).all(|high| board_name(Status::new(high << 3 | 1)) == first));
}

#[test]
fn every_sum_of_mbed_tls_fits_under_the_limit() {
    export_errors! {
        on_panic: Mbedtls3::MBEDTLS_ERR_ERROR_GENERIC_ERROR,
        static TLS: ErrorApi<Mbedtls3>;
        extern "C" fn tls_name = error_name;
        extern "C" fn tls_description = error_description;
    }
    let sum = text(tls_name(Status::new(-0x21e0)));
    assert_eq!(
        sum,
        "MBEDTLS_ERR_X509_INVALID_FORMAT + MBEDTLS_ERR_ASN1_OUT_OF_DATA"
    );
    for status in (-0x7fff..0).map(Mbedtls3::status) {
        assert_is_label(text(tls_name(status)), status);
        assert_ne!(text(tls_description(status)), "unnamed code", "{status}");
    }
}

#[test]
fn the_text_that_is_kept_has_a_limit_and_old_pointers_stay_good() {
    macro_rules! flags {
        ($($Variant:ident $bit:literal $NAME:ident)*) => {
            retcode::domain! {
                name: "flags",
                success: 0,
                masks: [$(1 << $bit),*],
                enum Flags {$(
                    #[doc = concat!(
                        "this description is long, so that a few thousand combinations of flags ",
                        "are enough to reach the limit, and it ends with the number ", $bit,
                    )]
                    $Variant = 1 << $bit => $NAME: Other,
                )*}
            }
        };
    }
    flags! {
        A 0 FA B 1 FB C 2 FC D 3 FD E 4 FE F 5 FF G 6 FG H 7 FH I 8 FI J 9 FJ K 10 FK L 11 FL M 12 FM
    }
    export_errors! {
        on_panic: Flags::FA,
        static FLAGS: ErrorApi<Flags>;
        extern "C" fn flags_description = error_description;
    }

    let sums = (1..1 << 13)
        .map(Flags::status)
        .filter(|status| status.name().is_none());
    let given = Vec::from_iter(sums.map(|status| (status, flags_description(status))));
    let mut kept = 0;
    for &(status, pointer) in &given {
        assert_eq!(flags_description(status), pointer);
        if text(pointer) != "unnamed code" {
            assert_eq!(
                status.describe().to_string(),
                format!("{status}: {}", text(pointer))
            );
            kept += text(pointer).len();
        }
    }
    assert_eq!(text(given.last().unwrap().1), "unnamed code");
    assert!(((4 << 20) - 2000..=4 << 20).contains(&kept), "{kept}");
}
