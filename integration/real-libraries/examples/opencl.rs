//! A small OpenCL wrapper, and what its user sees when a kernel does not compile: the call, the
//! code, the user's own line, the compiler's log and a link to the manual.
//!
//! Install an OpenCL driver (on Debian, `pocl-opencl-icd` and `ocl-icd-opencl-dev`), and run
//! `cargo run --example opencl` in this crate.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use real_libraries::cl::*;
use retcode::{Error, catalog::OpenCl};
use retcode_std::{BoxReport, c_text_lossy, prelude::*};

fn main() -> Result<(), BoxReport> {
    let context = Context::new()?;
    let program = context.program(c"kernel void scale(global float *x) { x[0] *= factor; }")?;

    match program.build(c"") {
        Err(report) if report.error() == OpenCl::CL_BUILD_PROGRAM_FAILURE.into() => {
            println!("{report:#}");
        }
        other => return other,
    }

    program.build(c"-D factor=2")?;
    println!("With `factor` defined, it builds.");
    Ok(())
}

/// A context on the first device of the first platform.
pub struct Context {
    pub(crate) raw: Handle,
    device: Handle,
}

impl Context {
    // `#[track_caller]` puts the user's line in the report, in place of the wrapper's.
    #[track_caller]
    pub fn new() -> Result<Self, BoxReport> {
        let (mut platform, mut device) = (null_mut(), null_mut());

        // SAFETY: there is room for the one platform that is asked for.
        let code = unsafe { clGetPlatformIDs(1, &mut platform, null_mut()) };
        OpenCl::check(code).during("clGetPlatformIDs")?;

        // SAFETY: the platform is valid, and there is room for one device.
        let mut code =
            unsafe { clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()) };
        OpenCl::check(code).during("clGetDeviceIDs")?;

        // SAFETY: the device is valid. The properties and the callback are optional.
        let raw = unsafe { clCreateContext(null(), 1, &device, null(), null_mut(), &mut code) };
        OpenCl::check(code).during("clCreateContext")?;
        Ok(Self { raw, device })
    }

    #[track_caller]
    pub fn program(&self, source: &CStr) -> Result<Program, BoxReport> {
        let mut code = 0;
        // SAFETY: the context is live, and with no lengths the one string is read up to its NUL.
        let raw =
            unsafe { clCreateProgramWithSource(self.raw, 1, &source.as_ptr(), null(), &mut code) };
        OpenCl::check(code).during("clCreateProgramWithSource")?;
        Ok(Program {
            raw,
            device: self.device,
        })
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this is the one reference that `new` took.
        unsafe { clReleaseContext(self.raw) };
    }
}

/// Source code, which keeps its context alive.
pub struct Program {
    pub(crate) raw: Handle,
    device: Handle,
}

impl Program {
    #[track_caller]
    pub fn build(&self, options: &CStr) -> Result<(), BoxReport> {
        // SAFETY: both handles are live, and with no callback the call ends when the build does.
        let code = unsafe {
            clBuildProgram(
                self.raw,
                1,
                &self.device,
                options.as_ptr(),
                null(),
                null_mut(),
            )
        };
        // The log is fetched only after a failure, and failing to fetch it must not hide that one.
        OpenCl::check(code)
            .during("clBuildProgram")
            .with_reason(|| {
                self.log()
                    .unwrap_or_else(|error| format!("no log: {error}"))
            })
    }

    /// What the compiler said in the last build.
    pub fn log(&self) -> Result<String, Error<OpenCl>> {
        let (program, device, query) = (self.raw, self.device, CL_PROGRAM_BUILD_LOG);
        let mut size = 0;
        // SAFETY: both handles are live, and only the size is written.
        OpenCl::check(unsafe {
            clGetProgramBuildInfo(program, device, query, 0, null_mut(), &mut size)
        })?;

        let mut log = vec![0; size];
        // SAFETY: `log` has room for `size` bytes.
        OpenCl::check(unsafe {
            clGetProgramBuildInfo(program, device, query, size, log.as_mut_ptr(), null_mut())
        })?;
        Ok(c_text_lossy(log))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: this is the one reference that `Context::program` took.
        unsafe { clReleaseProgram(self.raw) };
    }
}
