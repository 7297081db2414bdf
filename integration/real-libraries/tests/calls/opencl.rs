//! OpenCL on PoCL, through the example's wrapper where it has the call.

#[allow(dead_code)]
#[path = "../../examples/opencl.rs"]
mod wrapper;

use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, PoisonError};

use real_libraries::cl::*;
use retcode::{Error, Kind, catalog::OpenCl};
use retcode_std::{c_text, prelude::*};

use crate::assert_fails;
use wrapper::{Context, Program};

const GOOD: &CStr = c"kernel void fill(global int *x) { x[0] = 1; }";
const BAD: &CStr = c"kernel void fill(global int *x) { x[0] = missing; }";

/// Gives the tests turns, so that they do not depend on the driver's thread safety.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn platform() -> Handle {
    let mut platform = null_mut();
    // SAFETY: there is room for one platform.
    OpenCl::check(unsafe { clGetPlatformIDs(1, &mut platform, null_mut()) }).unwrap();
    platform
}

fn create_kernel(program: &Program, name: &CStr) -> Result<(), Error<OpenCl>> {
    let mut code = 0;
    // SAFETY: the program is live.
    unsafe { clCreateKernel(program.raw, name.as_ptr(), &mut code) };
    OpenCl::check(code)
}

#[test]
fn a_kernel_that_does_not_compile_gives_the_call_the_code_the_log_and_the_link() {
    let _turn = take_turn();
    let program = Context::new().unwrap().program(BAD).unwrap();
    let (report, line) = (program.build(c"").unwrap_err(), line!());

    let text = format!("{report:#}");
    let head = format!(
        "clBuildProgram: CL_BUILD_PROGRAM_FAILURE (opencl:-11) at {}:{line}: ",
        file!()
    );
    let link =
        "docs: https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html";
    assert!(text.starts_with(&head), "{text}");
    assert!(
        text.contains("use of undeclared identifier 'missing'"),
        "{text}"
    );
    assert!(text.ends_with(link), "{text}");
    assert_eq!(report.error().kind(), Kind::Compile);
    // PoCL's log ends in a line feed and a NUL.
    assert!(
        !report.reason().unwrap().ends_with(['\n', '\0', '\u{fffd}']),
        "{text}"
    );

    let kernel = create_kernel(&program, c"fill");
    assert_fails(
        kernel,
        -45,
        "CL_INVALID_PROGRAM_EXECUTABLE",
        Kind::InvalidState,
    );
}

#[test]
fn a_clean_build_has_an_empty_log_and_only_its_own_kernels() {
    let _turn = take_turn();
    let program = Context::new().unwrap().program(GOOD).unwrap();
    program.build(c"").unwrap();
    assert_eq!(program.log().unwrap(), "");
    assert_fails(
        create_kernel(&program, c"drain"),
        -46,
        "CL_INVALID_KERNEL_NAME",
        Kind::NotFound,
    );
}

#[test]
fn an_unknown_build_option_is_refused() {
    let _turn = take_turn();
    let program = Context::new().unwrap().program(GOOD).unwrap();
    let built = program.build(c"-nonsense").map_err(|report| report.error());
    assert_fails(
        built,
        -43,
        "CL_INVALID_BUILD_OPTIONS",
        Kind::InvalidArgument,
    );
}

#[test]
fn there_is_no_gpu() {
    let _turn = take_turn();
    // SAFETY: the platform is valid, and only the count is written.
    let code = unsafe { clGetDeviceIDs(platform(), CL_DEVICE_TYPE_GPU, 0, null_mut(), &mut 0) };
    assert_fails(
        OpenCl::check(code),
        -1,
        "CL_DEVICE_NOT_FOUND",
        Kind::NoDevice,
    );
}

#[test]
fn an_info_string_needs_room_and_decodes_without_its_nul() {
    let _turn = take_turn();
    let name = |room| {
        let mut text = vec![0; room];
        // SAFETY: the platform is valid, and `text` has `room` bytes.
        let code = unsafe {
            clGetPlatformInfo(
                platform(),
                CL_PLATFORM_NAME,
                room,
                text.as_mut_ptr(),
                null_mut(),
            )
        };
        OpenCl::check(code).map(|()| c_text(text).unwrap())
    };
    assert_eq!(name(256).unwrap(), "Portable Computing Language");
    assert_fails(name(2), -30, "CL_INVALID_VALUE", Kind::InvalidArgument);
}

#[test]
fn a_buffer_can_be_neither_empty_nor_endless() {
    let _turn = take_turn();
    let context = Context::new().unwrap();
    for size in [0, usize::MAX] {
        let mut code = 0;
        // SAFETY: the context is live, and the flags ask for no host pointer.
        unsafe { clCreateBuffer(context.raw, CL_MEM_READ_WRITE, size, null_mut(), &mut code) };
        assert_fails(
            OpenCl::check(code),
            -61,
            "CL_INVALID_BUFFER_SIZE",
            Kind::InvalidArgument,
        );
    }
}
