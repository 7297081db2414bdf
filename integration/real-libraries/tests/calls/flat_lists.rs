//! libusb, zlib, curl, HSA and wolfSSL, against their own functions from a code to its text.

use std::ffi::{c_char, c_long};
use std::ptr::null;

use retcode::catalog::{Curl, Hsa, Libusb, WolfSsl, Zlib};
use retcode::prelude::*;

use crate::static_text;

#[link(name = "usb-1.0")]
unsafe extern "C" {
    safe fn libusb_error_name(code: i32) -> *const c_char;
}

#[link(name = "z")]
unsafe extern "C" {
    fn zError(code: i32) -> *const c_char;
}

#[link(name = "curl")]
unsafe extern "C" {
    safe fn curl_easy_strerror(code: i32) -> *const c_char;
}

#[link(name = "hsa-runtime64")]
unsafe extern "C" {
    safe fn hsa_status_string(code: i32, text: &mut *const c_char) -> i32;
}

#[link(name = "wolfssl")]
unsafe extern "C" {
    safe fn wolfSSL_ERR_reason_error_string(code: c_long) -> *const c_char;
}

#[test]
fn libusb_names_the_same_failures() {
    // Its names for 1 and up belong to another enum, the status of a transfer.
    for code in -0xffff..0 {
        // SAFETY: libusb returns string literals.
        let theirs = unsafe { static_text(libusb_error_name(code)) };
        let theirs = theirs.filter(|&name| name != "**UNKNOWN**");
        assert_eq!(Libusb::status(code).name(), theirs, "{code}");
    }
}

#[test]
fn zlib_has_a_text_for_the_same_codes() {
    let listed = (-0xffff..=0xffff).filter_map(|code| Some((code, Zlib::status(code).name()?)));
    let ours = listed.map(|(code, name)| {
        // `zError` indexes an array with no check.
        assert!((-6..=2).contains(&code), "{name}");
        // SAFETY: the code is in range, and zlib returns string literals.
        (name, unsafe { static_text(zError(code)) }.unwrap())
    });
    assert_eq!(
        Vec::from_iter(ours),
        [
            ("Z_VERSION_ERROR", "incompatible version"),
            ("Z_BUF_ERROR", "buffer error"),
            ("Z_MEM_ERROR", "insufficient memory"),
            ("Z_DATA_ERROR", "data error"),
            ("Z_STREAM_ERROR", "stream error"),
            ("Z_ERRNO", "file error"),
            ("Z_OK", ""),
            ("Z_STREAM_END", "stream end"),
            ("Z_NEED_DICT", "need dictionary"),
        ]
    );
}

#[test]
fn curl_has_a_text_for_the_same_codes() {
    let mut only_ours = Vec::new();
    for status in (-0xffff..=0xffff).map(Curl::status) {
        // SAFETY: curl returns string literals.
        match unsafe { static_text(curl_easy_strerror(status.code())) }.unwrap() {
            "Unknown error" => only_ours.extend(status.name()),
            text => assert!(status.name().is_some(), "{status}: {text}"),
        }
    }
    // The first was retired before 7.88, and the others came after it.
    assert_eq!(
        only_ours,
        ["CURLE_OBSOLETE51", "CURLE_TOO_LARGE", "CURLE_ECH_REQUIRED"]
    );
}

#[test]
fn hsa_names_the_same_codes() {
    let mut only_ours = Vec::new();
    for status in (-0xffff..=0xffff).map(Hsa::status) {
        let mut text = null();
        if Hsa::check(hsa_status_string(status.code(), &mut text)).is_ok() {
            // SAFETY: the runtime gives string literals, of the form `NAME: meaning`.
            let theirs = unsafe { static_text(text) }.unwrap().split(':').next();
            assert_eq!(status.name(), theirs, "{status}");
        } else {
            only_ours.extend(status.name());
        }
    }
    // These came after 5.2.
    assert_eq!(
        only_ours,
        [
            "HSA_STATUS_ERROR_OUT_OF_REGISTERS",
            "HSA_STATUS_ERROR_RESOURCE_BUSY"
        ]
    );
}

/// Debian's wolfSSL is much older than the table, which therefore has many more rows.
#[test]
fn each_failure_that_wolfssl_has_a_text_for_has_a_row() {
    let theirs = Vec::from_iter((-0xffff..0).map(WolfSsl::status).filter(|status| {
        // SAFETY: wolfSSL returns string literals.
        let text = unsafe { static_text(wolfSSL_ERR_reason_error_string(status.code().into())) };
        text != Some("unknown error number")
    }));
    assert!(theirs.len() > 300, "{}", theirs.len());
    let unlisted = theirs.iter().filter(|status| status.name().is_none());
    // The function takes this for OpenSSL's result of verifying a certificate, which is no status.
    assert_eq!(Vec::from_iter(unlisted.map(|status| status.code())), [-20]);
}
