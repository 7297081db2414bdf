//! wolfSSL, whose last error is 0 after many a failed call.

use std::ffi::{c_char, c_void};

use retcode::{Error, catalog::WolfSsl};

#[link(name = "wolfssl")]
unsafe extern "C" {
    safe fn wolfSSL_Init() -> i32;
    safe fn wolfTLSv1_2_client_method() -> *mut c_void;
    fn wolfSSL_CTX_new(method: *mut c_void) -> *mut c_void;
    fn wolfSSL_new(context: *mut c_void) -> *mut c_void;
    fn wolfSSL_set_cipher_list(ssl: *mut c_void, list: *const c_char) -> i32;
    fn wolfSSL_SetMinVersion(ssl: *mut c_void, version: i32) -> i32;
    fn wolfSSL_use_certificate_buffer(
        ssl: *mut c_void,
        bytes: *const u8,
        len: i64,
        format: i32,
    ) -> i32;
    fn wolfSSL_get_error(ssl: *mut c_void, ret: i32) -> i32;
}

/// The form that the domain's documentation gives.
fn check_setter(ret: i32) -> Result<(), Error<WolfSsl>> {
    match ret {
        1 => Ok(()),
        _ => Err(Error::new(ret).unwrap_or(WolfSsl::WOLFSSL_FATAL_ERROR)),
    }
}

#[test]
fn a_rejected_setting_is_an_error_although_the_last_error_is_zero() {
    assert_eq!(wolfSSL_Init(), 1);
    // SAFETY: each pointer is one that wolfSSL has just made, or a buffer of the length given.
    unsafe {
        let ssl = wolfSSL_new(wolfSSL_CTX_new(wolfTLSv1_2_client_method()));
        assert!(!ssl.is_null());
        for ret in [
            wolfSSL_set_cipher_list(ssl, c"NO-SUCH-CIPHER".as_ptr()),
            wolfSSL_SetMinVersion(ssl, 99),
            wolfSSL_use_certificate_buffer(ssl, b"junk".as_ptr(), 4, 1),
        ] {
            assert_eq!(wolfSSL_get_error(ssl, ret), 0);
            assert!(check_setter(ret).is_err(), "{ret}");
        }
        assert_eq!(
            check_setter(wolfSSL_set_cipher_list(ssl, c"ALL".as_ptr())),
            Ok(())
        );
    }
}
