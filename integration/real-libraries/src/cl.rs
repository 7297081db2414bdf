//! From `CL/cl.h`.

use std::ffi::{c_char, c_void};

/// A platform, device, context, program, kernel or buffer.
pub type Handle = *mut c_void;

pub const CL_DEVICE_TYPE_GPU: u64 = 1 << 2;
pub const CL_DEVICE_TYPE_ALL: u64 = 0xffff_ffff;
pub const CL_MEM_READ_WRITE: u64 = 1;
pub const CL_PLATFORM_NAME: u32 = 0x0902;
pub const CL_PROGRAM_BUILD_LOG: u32 = 0x1183;

#[link(name = "OpenCL")]
unsafe extern "C" {
    pub fn clGetPlatformIDs(room: u32, platforms: *mut Handle, count: *mut u32) -> i32;
    pub fn clGetPlatformInfo(
        platform: Handle,
        query: u32,
        room: usize,
        value: *mut u8,
        size: *mut usize,
    ) -> i32;
    pub fn clGetDeviceIDs(
        platform: Handle,
        types: u64,
        room: u32,
        devices: *mut Handle,
        count: *mut u32,
    ) -> i32;
    pub fn clCreateContext(
        properties: *const isize,
        count: u32,
        devices: *const Handle,
        notify: *const c_void,
        user_data: *mut c_void,
        code: *mut i32,
    ) -> Handle;
    pub fn clReleaseContext(context: Handle) -> i32;
    pub fn clCreateProgramWithSource(
        context: Handle,
        count: u32,
        strings: *const *const c_char,
        lengths: *const usize,
        code: *mut i32,
    ) -> Handle;
    pub fn clBuildProgram(
        program: Handle,
        count: u32,
        devices: *const Handle,
        options: *const c_char,
        notify: *const c_void,
        user_data: *mut c_void,
    ) -> i32;
    pub fn clGetProgramBuildInfo(
        program: Handle,
        device: Handle,
        query: u32,
        room: usize,
        value: *mut u8,
        size: *mut usize,
    ) -> i32;
    pub fn clReleaseProgram(program: Handle) -> i32;
    pub fn clCreateKernel(program: Handle, name: *const c_char, code: *mut i32) -> Handle;
    pub fn clCreateBuffer(
        context: Handle,
        flags: u64,
        size: usize,
        host: *mut c_void,
        code: *mut i32,
    ) -> Handle;
}
