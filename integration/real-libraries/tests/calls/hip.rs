//! HIP 5.2. With no GPU its last error is stuck on one code, so it is no oracle for a slot.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use retcode::{Kind, Status, catalog::Hip, prelude::*};

use crate::{assert_fails, static_text};

#[link(name = "amdhip64")]
unsafe extern "C" {
    safe fn hipGetErrorName(code: Status<Hip>) -> *const c_char;
    safe fn hipGetDeviceCount(count: &mut i32) -> Status<Hip>;
    safe fn hipMalloc(memory: &mut *mut c_void, size: usize) -> Status<Hip>;
    safe fn hipRuntimeGetVersion(version: Option<&mut i32>) -> Status<Hip>;
}

#[test]
fn every_name_that_hip_knows_is_ours() {
    let mut compared = 0;
    for status in (0..2048).map(Hip::status) {
        // SAFETY: HIP returns string literals.
        let theirs = unsafe { static_text(hipGetErrorName(status)) };
        // HIP gives 999's name to all that it lacks. In 5.2, 1054 only marks the end of the enum.
        let is_code = match theirs.unwrap() {
            "hipErrorUnknown" => status.code() == 999,
            name => name != "hipErrorTbd",
        };
        if is_code {
            assert_eq!(status.name(), theirs, "{status}");
            compared += 1;
        }
    }
    // The header's 78 names, less four aliases and the marker.
    assert_eq!(compared, 73);
}

#[test]
fn calls_fail_without_a_gpu() {
    assert_fails(
        hipGetDeviceCount(&mut 0).check(),
        100,
        "hipErrorNoDevice",
        Kind::NoDevice,
    );
    assert_fails(
        hipMalloc(&mut null_mut(), 16).check(),
        101,
        "hipErrorInvalidDevice",
        Kind::NoDevice,
    );
    assert_fails(
        hipRuntimeGetVersion(None).check(),
        1,
        "hipErrorInvalidValue",
        Kind::InvalidArgument,
    );
}
