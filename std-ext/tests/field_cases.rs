//! Faults that people who wrap C libraries have reported, each with its right result.
//!
//! Those that need a build of their own (no features, `retcode_no_text`) are in `integration/downstream`.

use std::{panic, task::Poll};

use retcode::catalog::*;
use retcode::{Error, Kind, LastError, Report, Status};
use retcode_std::{c_text, c_text_lossy, prelude::*};

#[test]
fn a_code_from_a_newer_library_keeps_its_number() {
    let error = CudaDriver::check(12345).unwrap_err();
    assert_eq!(error.to_string(), "unlisted code (cuda-driver:12345)");
    assert_eq!(error.kind(), Kind::Unlisted);
    assert_eq!(CudaDriver::CUDA_ERROR_UNKNOWN.code(), 999);
    assert_ne!(error, CudaDriver::CUDA_ERROR_UNKNOWN);
}

#[test]
fn the_table_goes_beyond_the_core_header() {
    assert_eq!(OpenCl::check(-1001), Err(OpenCl::CL_PLATFORM_NOT_FOUND_KHR));
}

#[test]
fn a_test_of_the_code_holds_before_and_after_it_gets_a_row() {
    retcode::domain! {
        name: "acme",
        success: 0,
        enum Before { Busy = 1 => BUSY: Busy }
    }
    retcode::domain! {
        name: "acme",
        success: 0,
        enum After { Busy = 1 => BUSY: Busy, Late = 7 => LATE: TimedOut }
    }
    // What a user wrote while the code had no row: a constant of their own, used as a pattern.
    const LATE_BEFORE: Error<Before> = Error::new(7).unwrap();
    const LATE_AFTER: Error<After> = Error::new(7).unwrap();

    let codes = [0, 1, 7, 8];
    let matched = [
        codes.map(|code| matches!(Before::check(code), Err(LATE_BEFORE))),
        codes.map(|code| matches!(After::check(code), Err(LATE_AFTER))),
        codes.map(|code| matches!(After::check(code), Err(After::LATE))),
    ];
    assert_eq!(matched, [[false, false, true, false]; 3]);
    assert_eq!(
        (LATE_BEFORE.name(), LATE_AFTER.name()),
        (None, Some("LATE"))
    );
}

#[test]
fn the_sign_of_the_c_type_does_not_matter() {
    let expected = Err(RocSparse::rocsparse_status_invalid_size);
    assert_eq!(
        [RocSparse::check(4_u32), RocSparse::check(4_i32)],
        [expected; 2]
    );
}

#[test]
fn a_negative_code_logged_as_unsigned_or_hex_is_found() {
    for text in ["-5", "0xfffffffb", "4294967291", "-0x5"] {
        assert_eq!(text.parse(), Ok(Status::from(OpenCl::CL_OUT_OF_RESOURCES)));
        assert_eq!(text.parse(), Ok(Status::from(Littlefs::LFS_ERR_IO)));
    }
}

#[test]
fn the_code_of_one_library_is_translated_for_another() {
    let result = Stm32Hal::check(1).map_err(Error::translate::<Zephyr>);
    assert_eq!(result, Err(Zephyr::EIO));
    assert_eq!(Status::from(result).code(), -5);
}

#[test]
fn a_callback_hands_its_error_to_c() {
    extern "C" fn read(block: u32) -> Status<Littlefs> {
        (block > 0).then_some(()).ok_or(Littlefs::LFS_ERR_IO).into()
    }
    assert_eq!([read(0).code(), read(1).code()], [-5, 0]);
}

#[test]
fn the_call_decides_whether_a_code_is_fine() {
    let status = Vulkan::status(1_000_001_003);
    let accepted = status.accept(&[Vulkan::VK_SUBOPTIMAL_KHR]).unwrap();
    assert_eq!(accepted.and_then(Error::name), Some("VK_SUBOPTIMAL_KHR"));
    assert_eq!(
        status.accept(&[Vulkan::VK_TIMEOUT]),
        Err(Vulkan::VK_SUBOPTIMAL_KHR)
    );
    assert_eq!(status.check(), Err(Vulkan::VK_SUBOPTIMAL_KHR));
}

#[test]
fn a_poll_tells_pending_work_from_a_failure() {
    assert_eq!(
        [0, 600, 700].map(|code| CudaDriver::status(code).poll().map_err(Error::kind)),
        [
            Poll::Ready(Ok(())),
            Poll::Pending,
            Poll::Ready(Err(Kind::Fatal))
        ]
    );
}

#[test]
fn a_later_success_does_not_wipe_the_last_error() {
    let slot = LastError::<Error<Hip>>::new();
    let _ = [101, 0].map(|code| slot.record(Hip::check(code)));
    assert_eq!([slot.take(), slot.take()], [Error::new(101), None]);
}

#[test]
fn destructors_record_their_failures_while_unwinding() {
    struct Buffer<'a>(&'a LastError<Error<CudaDriver>>, i32);
    impl Drop for Buffer<'_> {
        fn drop(&mut self) {
            let _ = self.0.record(CudaDriver::check(self.1));
        }
    }

    let slot = LastError::new();
    let unwound = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        let _buffers = [719, 719, 1].map(|code| Buffer(&slot, code));
        panic!("the kernel failed");
    }));
    assert!(unwound.is_err());
    assert_eq!(
        (slot.first(), slot.peek(), slot.count()),
        (Error::new(719), Error::new(1), 3)
    );
}

#[test]
fn errno_has_one_name_and_kind_on_the_host_and_in_firmware() {
    let (linux, positive, negated) = (
        LinuxErrno::status(110),
        ZephyrErrno::status(116),
        Zephyr::status(-116),
    );
    assert_eq!(
        [linux.name(), positive.name(), negated.name()],
        [Some("ETIMEDOUT"); 3]
    );
    assert_eq!(
        [linux.kind(), positive.kind(), negated.kind()],
        [Kind::TimedOut; 3]
    );
}

#[test]
fn padding_of_nuls_is_removed() {
    assert_eq!(c_text(b"ok\0\0\0").unwrap(), "ok");
}

#[test]
fn a_stray_nul_or_byte_does_not_spoil_a_log() {
    assert_eq!(c_text_lossy(b"a\0b\xff\0"), "a\u{fffd}b\u{fffd}");
}

#[test]
fn the_error_points_at_the_caller_and_not_into_the_binding() {
    #[track_caller]
    fn create_buffer() -> Result<(), Report<Error<OpenCl>>> {
        OpenCl::check(-30).during("clCreateBuffer")
    }
    let (result, line) = (create_buffer(), line!());
    let expected = format!(
        "clCreateBuffer: CL_INVALID_VALUE (opencl:-30) at {}:{line}",
        file!()
    );
    assert_eq!(result.unwrap_err().to_string(), expected);
}
