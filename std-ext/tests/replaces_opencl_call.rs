//! An OpenCL wrapper's call helper: a code, the function's name and a value become a `Result`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::{cell::Cell, hint::black_box, ptr};

use retcode::catalog::OpenCl;
use retcode_std::{BoxReport, prelude::*};

#[track_caller]
fn eval<T>(code: i32, function: &'static str, value: T) -> Result<T, BoxReport> {
    OpenCl::check(code).during(function)?;
    Ok(value)
}

thread_local! {
    /// For each thread, since tests run side by side.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: all the work is left to `System`, and the counter does not allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn a_success_gives_the_value() {
    assert_eq!(eval(0, "clCreateBuffer", 0xb0f).unwrap(), 0xb0f);
}

#[test]
fn a_failure_gives_the_reason_and_a_link_to_the_page_of_the_function() {
    let (result, line) = (eval(-61, "clCreateBuffer", ()), line!());
    let report = result.with_reason(|| "0 bytes asked for").unwrap_err();
    let meaning = OpenCl::CL_INVALID_BUFFER_SIZE.description().unwrap();
    let expected = format!(
        "clCreateBuffer: CL_INVALID_BUFFER_SIZE (opencl:-61) at {}:{line}: 0 bytes asked for\n  \
         meaning: {meaning}\n  \
         docs: https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html",
        file!()
    );
    assert_eq!(format!("{report:#}"), expected);
}

#[test]
fn a_success_allocates_nothing() {
    let build = |code| {
        eval(black_box(code), "clBuildProgram", ())
            .with_reason(|| String::from("the build log"))
            .with_source(|| "the compiler")
    };
    assert_eq!(allocations(|| build(0)), 0);
    // The counter does count.
    assert_ne!(allocations(|| build(-11)), 0);
}

#[test]
fn a_failure_allocates_nothing_until_it_is_boxed() {
    let report = || {
        OpenCl::check(black_box(-5))
            .during("clFinish")
            .reason::<16>(format_args!("queue {}", 3))
    };
    assert_eq!(allocations(report), 0);
}

#[test]
fn booleans_and_out_pointers_are_one_call_to_core_each() {
    /// Stands for a C function that takes a `cl_bool` and an optional out-pointer.
    unsafe extern "C" fn enqueue(blocking: u32, event: *mut u32) -> i32 {
        // SAFETY: the caller gives null or a valid pointer.
        if let Some(event) = unsafe { event.as_mut() } {
            *event = 10 + blocking;
        }
        0
    }
    let wrapper = |blocking: bool, event: Option<&mut u32>| {
        let blocking = u32::from(blocking);
        let event = event.map_or(ptr::null_mut(), ptr::from_mut);
        // SAFETY: `event` is null or comes from a reference.
        eval(
            unsafe { enqueue(blocking, event) },
            "clEnqueueReadBuffer",
            (),
        )
    };

    let mut events = [0, 0];
    wrapper(true, None).unwrap();
    wrapper(false, Some(&mut events[0])).unwrap();
    wrapper(true, Some(&mut events[1])).unwrap();
    assert_eq!(events, [10, 11]);
}
