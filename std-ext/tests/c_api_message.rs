//! The last error's whole message, and the wrappers that take reports.

use std::{ffi::CStr, fmt, io, panic::panic_any, thread};

use retcode::catalog::{Hip, Littlefs};
use retcode_std::{BoxReport, ErrorApi, export_errors, prelude::*};

export_errors! {
    on_panic: Hip::hipErrorUnknown,
    static GPU: ErrorApi<Hip>;
    extern "C" fn gpuGetLastError = get_last_error;
    extern "C" fn gpuGetLastErrorMessage = last_error_message;
}

const FILE: &str = file!();

fn message() -> String {
    // SAFETY: the text is copied before anything else can fail on this thread.
    let text = unsafe { CStr::from_ptr(gpuGetLastErrorMessage()) };
    text.to_str().unwrap().to_owned()
}

/// Ends a call with `report`. Gives the code that the call returned, and the last error.
fn fail_with(report: BoxReport) -> [i32; 2] {
    [GPU.run_reporting(|| Err(report)), gpuGetLastError()].map(|status| status.code())
}

fn invalid_value() -> BoxReport {
    Hip::hipErrorInvalidValue.into()
}

#[test]
fn only_a_failure_on_this_thread_changes_the_message() {
    assert_eq!(message(), "");
    assert_eq!(GPU.run(|| Hip::check(1)).code(), 1);

    assert_eq!(GPU.run(|| Hip::check(0)).code(), 0);
    assert_eq!(GPU.run(|| Hip::check(600)).code(), 600);
    assert_eq!(fail_with(Hip::hipErrorNotReady.into()), [600, 1]);
    let other = thread::spawn(|| (GPU.run(|| Hip::check(2)).code(), message()));
    assert_eq!(
        other.join().unwrap(),
        (2, "hipErrorOutOfMemory (hip:2)".into())
    );

    assert_eq!(message(), "hipErrorInvalidValue (hip:1)");
}

#[test]
fn a_report_gives_its_call_location_reason_and_causes() {
    let (result, line) = (Hip::check(2).during("hipMalloc"), line!());
    let report = result.with_reason(|| "9 TiB").unwrap_err();
    let cause = anyhow::Error::new(io::Error::other("no swap")).context("pool is empty");
    assert_eq!(fail_with(report.with_source(cause)), [2, 2]);
    assert_eq!(
        message(),
        format!(
            "hipMalloc: hipErrorOutOfMemory (hip:2) at {FILE}:{line}: 9 TiB: pool is empty: no swap"
        )
    );
}

#[test]
fn a_body_needs_no_annotation_whatever_it_mixes() {
    retcode::subset! { enum AllocError: Hip { OutOfMemory } }
    let call = |[plain, named, reasoned]: [i32; 3], subset: Result<(), AllocError>| {
        let handle = GPU.catch_reporting(|| {
            Hip::check(plain)?;
            Hip::check(named).during("hipInit")?;
            Hip::check(reasoned).reason::<8>(format_args!("why"))?;
            subset?;
            Ok("handle")
        });
        handle.map_err(i32::from)
    };
    assert_eq!(call([0, 0, 0], Ok(())), Ok("handle"));
    assert_eq!(call([1, 0, 0], Ok(())), Err(1));
    assert_eq!(call([0, 3, 0], Ok(())), Err(3));
    assert_eq!(call([0, 0, -77], Ok(())), Err(-77));
    assert_eq!(call([0, 0, 0], Err(AllocError::OutOfMemory)), Err(2));
}

#[test]
fn the_number_of_another_domain_reaches_c_only_in_the_message() {
    assert_eq!(fail_with(Littlefs::LFS_ERR_NOSPC.into()), [999, 999]);
    assert!(message().starts_with("LFS_ERR_NOSPC (littlefs:-28) at "));
}

#[test]
fn a_panic_gives_its_text() {
    type Body = fn(u8);
    let bodies: [(Body, &str); 3] = [
        (|_| panic!("a bug"), ": a bug"),
        (|device| panic!("a bug on {device}"), ": a bug on 7"),
        (|device| panic_any(device), ""),
    ];
    for (body, text) in bodies {
        let status = GPU.run(|| Hip::check(0).map(|()| body(7)));
        assert_eq!(status.code(), 999);
        assert_eq!(
            message(),
            format!("hipErrorUnknown (hip:999): panicked{text}")
        );
    }
}

#[test]
fn a_cause_that_panics_when_printed_does_not_unwind_into_c() {
    #[derive(Debug)]
    struct Unprintable;
    impl std::error::Error for Unprintable {}
    impl fmt::Display for Unprintable {
        fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
            panic!("cannot print")
        }
    }
    assert_eq!(
        fail_with(invalid_value().with_source(Unprintable)),
        [999, 999]
    );
    assert!(message().ends_with(": panicked: cannot print"));
}

#[test]
fn a_message_of_any_length_is_whole() {
    // Both parities put a two-byte letter across the end of the array, and the last is short again.
    let lengths = (200..300).chain([500_000, 1]);
    for (start, length) in lengths.flat_map(|length| [("", length), ("x", length)]) {
        let report = invalid_value().with_reason(start.to_owned() + &"ö".repeat(length));
        let expected = report.to_string();
        fail_with(report);
        assert_eq!(message(), expected);
    }
}

#[test]
fn a_nul_does_not_cut_the_message() {
    for end in ["after".to_owned(), "after".repeat(200)] {
        fail_with(invalid_value().with_reason(format!("before\0{end}")));
        assert!(message().ends_with(&format!(": before {end}")));
    }
}

#[test]
fn a_function_that_returns_a_handle_records_even_a_pending_code() {
    assert_eq!(GPU.run(|| Hip::check(1)).code(), 1);
    assert!(GPU.catch(|| Hip::check(600)).is_err());
    assert_eq!(gpuGetLastError().code(), 600);
    assert_eq!(message(), "hipErrorNotReady (hip:600)");

    assert!(
        GPU.catch_reporting(|| Hip::check(600).with_reason(|| "queued"))
            .is_err()
    );
    assert_eq!(gpuGetLastError().code(), 600);
    assert!(message().ends_with(": queued"));
}

#[test]
fn c_gets_the_exact_code_of_an_error_from_another_domain() {
    use retcode::catalog::{LinuxErrno, LinuxKernel};

    retcode::domain! {
        name: "store",
        success: 0,
        includes: [LinuxErrno at 1000],
        enum Store { Bug = 1 => STORE_BUG: Internal }
    }
    export_errors! { on_panic: Store::STORE_BUG, static STORE: ErrorApi<Store>; }
    export_errors! { on_panic: LinuxKernel::EIO, static KERNEL: ErrorApi<LinuxKernel>; }

    let errno = || Ok(LinuxErrno::check(2)?);
    assert_eq!(STORE.run_reporting(errno).code(), 1002);
    assert_eq!(KERNEL.run_reporting(errno).code(), -2);
    assert_eq!(KERNEL.run_reporting(|| Ok(Store::check(1024)?)).code(), -24);
    assert_eq!(KERNEL.run_reporting(|| Ok(Store::check(1)?)).code(), -5);
}
