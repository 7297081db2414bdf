//! Windows' `HRESULT`, which wraps Win32's error codes in one of its facilities.
//!
//! It needs no library, so it runs on any system. The numbers are those of `winerror.h`.

use retcode::{Error, Kind, prelude::*};

retcode::domain! {
    name: "win32",
    success: 0,

    /// Some of what `GetLastError` returns.
    enum Win32 {
        /// no file has that name
        FileNotFound = 2 => ERROR_FILE_NOT_FOUND: NotFound,
        /// the caller lacks the right to do that
        AccessDenied = 5 => ERROR_ACCESS_DENIED: PermissionDenied,
        /// an argument is wrong
        InvalidParameter = 87 => ERROR_INVALID_PARAMETER: InvalidArgument,
        /// an overlapped transfer has begun and is not yet done
        IoPending = 997 => ERROR_IO_PENDING: Pending,
    }
}

retcode::domain! {
    name: "hresult",
    // This is what `SUCCEEDED` tests.
    success: 0..,
    notation: Hex,
    // This is what `HRESULT_FROM_WIN32` adds.
    includes: [Win32 at 0x8007_0000],

    /// Some of what COM calls return.
    ///
    /// `E_ACCESSDENIED` and `E_INVALIDARG` are Win32 codes in disguise. They have no row here, since
    /// a row of this domain's own would hide the included one from `is` and `included`.
    enum Hresult {
        /// the call worked, and its answer is no
        False = 1 => S_FALSE: Success,
        /// the object does not implement that interface
        NoInterface = 0x8000_4002 => E_NOINTERFACE: Unsupported,
        /// the call failed and gave no cause
        Fail = 0x8000_4005 => E_FAIL: Other,
    }
}

fn main() {
    assert_eq!(Hresult::check(1), Ok(()));
    assert_eq!(Hresult::check(0x8000_4005_u32), Err(Hresult::E_FAIL));
    assert_eq!(Hresult::E_FAIL.included::<Win32>(), None);

    // C declares an `HRESULT` as signed, so `E_ACCESSDENIED` arrives as a negative number.
    let denied = Hresult::check(-2_147_024_891).unwrap_err();
    assert_eq!(
        denied.to_string(),
        "ERROR_ACCESS_DENIED (hresult:0x80070005)"
    );
    assert_eq!(denied.kind(), Kind::PermissionDenied);
    assert!(denied.is(Win32::ERROR_ACCESS_DENIED));
    assert_eq!(denied.included(), Some(Win32::ERROR_ACCESS_DENIED));
    assert_eq!(Error::including(Win32::ERROR_ACCESS_DENIED), Some(denied));

    assert!(Hresult::status(0x8007_03e5_u32).poll().is_pending());

    // A Win32 code that has no row is not included, but it keeps its number.
    let disk_full = Hresult::check(0x8007_0070_u32).unwrap_err();
    assert_eq!(disk_full.to_string(), "unlisted code (hresult:0x80070070)");
    assert_eq!(disk_full.included::<Win32>(), None);

    println!("{}", denied.describe());
}
