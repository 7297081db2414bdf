//! Calls that fail on purpose, in real libraries on a machine with no GPU.

mod errno;
mod ffmpeg;
mod flat_lists;
mod hip;
mod mbedtls;
mod opencl;
mod psa_crypto;
mod sqlite;
mod vulkan;
mod wolfssl;
mod zstd;

use std::{ffi::CStr, ffi::c_char, fmt::Debug};

use retcode::{AnyError, Kind};

/// Checks a failure against the number and name in the vendor's header.
#[track_caller]
fn assert_fails<T: Debug>(
    result: Result<T, impl Into<AnyError>>,
    code: i32,
    name: &str,
    kind: Kind,
) {
    let error: AnyError = result.unwrap_err().into();
    assert_eq!(
        (error.code(), error.name(), error.kind()),
        (code, Some(name), kind)
    );
}

/// # Safety
///
/// `pointer` is null, or a static string that ends in a NUL.
unsafe fn static_text(pointer: *const c_char) -> Option<&'static str> {
    // SAFETY: the caller vouches for a pointer that is not null.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str().unwrap())
}
