//! The text that C hands back.

use retcode_std::{c_text, c_text_lossy};

#[test]
fn both_forms_trim_only_the_ends() {
    for (bytes, text) in [
        ("", ""),
        ("\0\0", ""),
        (" \r\n\0", ""),
        ("no terminator", "no terminator"),
        ("\t Iris  Xe \0", "Iris  Xe"),
        ("ok\0 \0\r\n\0", "ok"),
        ("one\r\n\ttwo\r\n\0", "one\r\n\ttwo"),
        ("größe 🦀\0", "größe 🦀"),
    ] {
        assert_eq!(c_text(bytes).unwrap(), text);
        assert_eq!(c_text_lossy(bytes), text);
    }
}

#[test]
fn text_after_a_nul_is_not_lost() {
    assert_eq!(c_text(b"\0a\0b\0").unwrap(), "\0a\0b");
    assert_eq!(c_text_lossy(b"\0a\0b\0"), "\u{fffd}a\u{fffd}b");
}

#[test]
fn bad_utf_8_is_an_error_that_keeps_every_byte() {
    let bytes = b"  caf\xe9 \0\0";
    let error = c_text(bytes).unwrap_err();
    assert_eq!(error.utf8_error().valid_up_to(), 5);
    assert_eq!(error.into_bytes(), bytes);
}

#[test]
fn a_log_that_was_cut_inside_a_character_is_read() {
    assert_eq!(c_text_lossy(b"error: \xe2\x82\0"), "error: \u{fffd}");
}

#[test]
fn a_log_keeps_every_letter_of_any_bytes() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..2000 {
        let bytes: Vec<u8> = (0..rng.usize(..12))
            .map(|_| *rng.choice(b"ab \n\0\xc3\xa9\xff").unwrap())
            .collect();
        let log = c_text_lossy(&bytes);
        let letters = |bytes: &[u8]| -> Vec<u8> {
            bytes
                .iter()
                .copied()
                .filter(u8::is_ascii_alphabetic)
                .collect()
        };
        assert_eq!(letters(log.as_bytes()), letters(&bytes));
        assert!(!log.contains('\0') && log == log.trim(), "{bytes:?}");
    }
}
