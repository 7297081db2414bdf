//! What an exported function returns, and what it leaves as the last error.

use std::panic::{panic_any, resume_unwind};
use std::sync::{Barrier, mpsc};
use std::{cell::OnceCell, thread};

use retcode::catalog::{CudaRuntime, Vulkan};
use retcode::{Error, prelude::*};
use retcode_std::{ErrorApi, export_errors};

export_errors! {
    on_panic: CudaRuntime::cudaErrorUnknown,
    static GPU: ErrorApi<CudaRuntime>;
    extern "C" fn gpuGetLastError = get_last_error;
    extern "C" fn gpuPeekAtLastError = peek_last_error;
}

export_errors! {
    on_panic: CudaRuntime::cudaErrorAssert,
    static TWIN: ErrorApi<CudaRuntime>;
    extern "C" fn twinGetLastError = get_last_error;
}

/// An exported function whose body ends with `code`.
fn call(code: i32) -> i32 {
    GPU.run(|| CudaRuntime::check(code)).code()
}

/// Peeks twice and gets twice.
fn read_back() -> [i32; 4] {
    let (peek, get) = (gpuPeekAtLastError, gpuGetLastError);
    [peek(), peek(), get(), get()].map(|status| status.code())
}

/// The scenarios of `tests/vendor/cuda-last-error.txt` that need no GPU state, with its answers.
#[test]
fn the_slot_behaves_as_the_cuda_runtime_does() {
    for (scenario, calls, last) in [
        ("success-keeps", &[101, 0][..], 101),
        ("newest-wins", &[101, 2], 2),
        ("not-ready", &[600], 0),
        ("not-ready-keeps", &[101, 600], 101),
    ] {
        for &code in calls {
            assert_eq!(call(code), code, "{scenario}");
        }
        assert_eq!(read_back(), [last, last, last, 0], "{scenario}");
    }
}

#[test]
fn an_unlisted_code_keeps_its_number() {
    for code in [12345, -1, i32::MIN, i32::MAX] {
        assert_eq!((call(code), gpuGetLastError().code()), (code, code));
    }
}

#[test]
fn a_warning_is_returned_but_not_recorded() {
    export_errors! {
        on_panic: Vulkan::VK_ERROR_UNKNOWN,
        static ICD: retcode_std::ErrorApi<Vulkan>;
        extern "system" fn icdGetLastError = get_last_error;
    }
    assert_eq!(ICD.run(|| Err(Vulkan::VK_INCOMPLETE)).code(), 5);
    assert_eq!(icdGetLastError().code(), 0);
}

#[test]
fn an_empty_slot_is_a_success_where_zero_is_a_failure() {
    retcode::domain! {
        name: "tls",
        success: 1..,
        enum Tls { Failed = 0 => TLS_FAILED: Other }
    }
    export_errors! {
        on_panic: Error::new(-99).unwrap(),
        static TLS: ErrorApi<Tls>;
        extern "C" fn tls_last_error = get_last_error;
    }
    assert_eq!((TLS.run(|| Ok(())).code(), tls_last_error().code()), (1, 1));
    assert_eq!(TLS.run(|| Err(Tls::TLS_FAILED)).code(), 0);
    assert_eq!((tls_last_error().code(), tls_last_error().code()), (0, 1));
    assert_eq!(TLS.run(|| panic!()).code(), -99);
}

#[test]
fn the_body_takes_any_error_that_converts() {
    retcode::subset! { enum AllocError: CudaRuntime { MemoryAllocation } }
    struct BadDevice;
    impl From<BadDevice> for Error<CudaRuntime> {
        fn from(_: BadDevice) -> Self {
            CudaRuntime::cudaErrorInvalidDevice
        }
    }

    let allocate = |device: Result<(), BadDevice>, memory: Result<(), AllocError>| {
        let status = GPU.run(|| {
            device?;
            memory?;
            Ok(())
        });
        (status.code(), gpuGetLastError().code())
    };
    assert_eq!(allocate(Ok(()), Ok(())), (0, 0));
    assert_eq!(allocate(Err(BadDevice), Ok(())), (101, 101));
    assert_eq!(allocate(Ok(()), Err(AllocError::MemoryAllocation)), (2, 2));
}

#[test]
fn catch_hands_back_the_value_or_the_error() {
    assert_eq!(GPU.catch(|| Ok(String::from("handle"))).unwrap(), "handle");
    assert_eq!(GPU.catch::<u8>(|| panic!()).unwrap_err().code(), 999);
    assert_eq!(read_back(), [999, 999, 999, 0]);
}

#[test]
fn a_body_may_call_the_library_again() {
    let outer = GPU.run(|| {
        assert_eq!((call(2), gpuPeekAtLastError().code()), (2, 2));
        CudaRuntime::check(101)
    });
    assert_eq!((outer.code(), gpuGetLastError().code()), (101, 101));
}

#[test]
fn a_panic_is_recorded_as_the_chosen_code() {
    assert_eq!(GPU.run(|| panic!("a bug")).code(), 999);
    assert_eq!(TWIN.run(|| panic_any(7)).code(), 710);
    assert_eq!(read_back(), [999, 999, 999, 0]);
    assert_eq!(twinGetLastError().code(), 710);
}

#[test]
fn a_payload_that_panics_whenever_it_is_dropped_is_contained() {
    struct Hydra;
    impl Drop for Hydra {
        fn drop(&mut self) {
            resume_unwind(Box::new(Self));
        }
    }
    assert_eq!(GPU.run(|| panic_any(Hydra)).code(), 999);
    assert_eq!(read_back(), [999, 999, 999, 0]);
}

#[test]
fn two_declarations_of_one_domain_share_nothing() {
    call(101);
    assert_eq!(twinGetLastError().code(), 0);
    assert_eq!(TWIN.run(|| CudaRuntime::check(2)).code(), 2);
    assert_eq!(gpuGetLastError().code(), 101);
    assert_eq!(twinGetLastError().code(), 2);
}

#[test]
fn each_thread_has_its_own_last_error() {
    let all_have_failed = &Barrier::new(4);
    thread::scope(|scope| {
        for code in [1, 2, 3, 101] {
            scope.spawn(move || {
                call(code);
                all_have_failed.wait();
                assert_eq!(gpuPeekAtLastError().code(), code);
            });
        }
    });
    assert_eq!(read_back(), [0; 4]);
}

#[test]
fn the_slot_outlives_the_destructors_of_its_thread() {
    struct Farewell(mpsc::Sender<[i32; 3]>);
    impl Drop for Farewell {
        fn drop(&mut self) {
            let earlier = gpuGetLastError().code();
            let returned = GPU.run(|| panic!("too late")).code();
            let _ = self.0.send([earlier, returned, gpuGetLastError().code()]);
        }
    }
    thread_local! {
        static BEFORE: OnceCell<Farewell> = const { OnceCell::new() };
        static AFTER: OnceCell<Farewell> = const { OnceCell::new() };
    }

    let (sender, receiver) = mpsc::channel();
    // Whichever order destructors run in, one of the two would come after the slot's.
    let worker = thread::spawn(move || {
        BEFORE.with(|cell| _ = cell.set(Farewell(sender.clone())));
        call(101);
        AFTER.with(|cell| _ = cell.set(Farewell(sender)));
    });
    worker.join().unwrap();
    let seen = Vec::from_iter(receiver);
    assert_eq!(seen, [[101, 999, 999], [0, 999, 999]]);
}

#[test]
fn debug_shows_the_last_error_and_keeps_it() {
    call(101);
    assert!(format!("{GPU:?}").contains("cudaErrorInvalidDevice"));
    assert_eq!(gpuGetLastError().code(), 101);
}
