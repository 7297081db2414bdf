//! A C library with two error APIs: one over its own codes, and one over libdisk's.

use std::ffi::{c_char, CStr};
use std::panic::panic_any;

use codes::{catalog::LinuxKernel, Status};
use host::{export_errors, prelude::*, ErrorApi};

codes::domain! {
    name: "acme-radio",
    success: 0,
    pub enum Radio {
        /// the call worked
        Ok = 0 => ACME_OK: Success,
        /// the frame is still being sent
        Sending = 1 => ACME_SENDING: Pending,
        /// the frame went out at low power
        Weak = 2 => ACME_WEAK: Warning,
        /// the channel is in use
        Busy = -1 => ACME_ERR_BUSY: Busy,
        Internal = -2 => ACME_ERR_INTERNAL: Internal,
    }
}

export_errors! {
    on_panic: Radio::ACME_ERR_INTERNAL,
    static ERRORS: ErrorApi<Radio>;
    pub extern "C" fn acmeGetLastError = get_last_error;
    pub extern "C" fn acmePeekAtLastError = peek_last_error;
    pub extern "C" fn acmeGetLastErrorMessage = last_error_message;
    pub extern "C" fn acmeGetErrorName = error_name;
    pub extern "C" fn acmeGetErrorString = error_description;
}

export_errors! {
    on_panic: LinuxKernel::EIO,
    static LOG_ERRORS: ErrorApi<LinuxKernel>;
    // Private in Rust, and exported all the same.
    extern "C" fn acmeLogGetLastError = get_last_error;
}

/// Ends with the code that it is given.
#[no_mangle]
pub extern "C" fn acmeSend(outcome: i32) -> Status<Radio> {
    ERRORS.run(|| Radio::check(outcome))
}

/// Ends with the code that it is given.
#[no_mangle]
pub extern "C" fn acmeLog(outcome: i32) -> Status<LinuxKernel> {
    LOG_ERRORS.run(|| LinuxKernel::check(outcome))
}

/// Fails with the reason that it is given.
///
/// # Safety
///
/// `reason` points at a string that ends in a NUL.
#[no_mangle]
pub unsafe extern "C" fn acmeTune(reason: *const c_char) -> Status<Radio> {
    ERRORS.run_reporting(|| {
        // SAFETY: the caller vouches for the pointer.
        let reason = unsafe { CStr::from_ptr(reason) }.to_string_lossy();
        Radio::check(-1).during("tune").with_reason(|| reason)
    })
}

/// Panics, with a message on the heap.
#[no_mangle]
pub extern "C" fn acmePanic(channel: i32) -> Status<Radio> {
    ERRORS.run(|| panic!("a bug on channel {channel}"))
}

/// Panics, with a payload that panics when it is dropped.
#[no_mangle]
pub extern "C" fn acmePanicTwice() -> Status<Radio> {
    struct Payload(String);
    impl Drop for Payload {
        fn drop(&mut self) {
            panic!("a bug in {}", self.0);
        }
    }
    ERRORS.run(|| panic_any(Payload("a destructor".to_owned())))
}
