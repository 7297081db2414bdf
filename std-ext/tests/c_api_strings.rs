//! The names and descriptions that C is given.

use std::ffi::{CStr, c_char};

use retcode::{Status, catalog::OpenCl, prelude::*};

/// Awkward rows, names that an expansion could trip over, and a lint that it must not set off.
#[forbid(unsafe_code)]
#[allow(dead_code)]
pub mod library {
    use retcode::catalog::OpenCl;

    type Result = ();
    struct Status;
    struct Error;
    mod std {}
    const ROWS: u8 = 0;
    #[allow(non_upper_case_globals)]
    static code: u8 = 0;
    const SLOT: retcode::Error<OpenCl> = OpenCl::CL_OUT_OF_HOST_MEMORY;

    retcode::domain! {
        name: "disk",
        success: 0..,
        /// Its rows are out of order.
        #[allow(missing_docs)]
        pub enum Disk {
            /// the disk is at 100 % — «full»
            Full = -28 => DISK_FULL | DISK_NO_ROOM: Exhausted,
            /// the file has no more to read
            End = 1 => DISK_END: Success,
            Bare = -1 => DISK_BARE: Other,
            #[doc = "before\0after"]
            Nul = i32::MIN => DISK_NUL: Other,
            /// left out of this build
            #[cfg(any())]
            Gone = -2 => DISK_GONE: Other,
        }
    }

    retcode_std::export_errors! {
        on_panic: Disk::DISK_BARE,
        /// The error API of the disk.
        pub static DISK: retcode_std::ErrorApi<Disk>;
        /// The description.
        pub extern "C" fn disk_description = error_description;
        /// The name.
        pub extern "C" fn disk_name = error_name;
        // It would clash with the line above, if the attribute were lost.
        #[cfg(any())]
        pub extern "C" fn disk_name = get_last_error;
    }

    retcode_std::export_errors! {
        on_panic: SLOT,
        static ICD: retcode_std::ErrorApi<retcode::catalog::OpenCl>;
        pub(crate) extern "C" fn icdGetErrorName = error_name;
        pub(crate) extern "C" fn icdGetErrorString = error_description;
    }
}

fn text(pointer: *const c_char) -> &'static str {
    assert!(!pointer.is_null());
    // SAFETY: the exported strings are static and end in a NUL.
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap()
}

fn disk(code: i32) -> [&'static str; 2] {
    [library::disk_name, library::disk_description].map(|get| text(get(Status::new(code))))
}

#[test]
fn a_row_gives_its_first_name_and_its_description() {
    assert_eq!(disk(-28), ["DISK_FULL", "the disk is at 100 % — «full»"]);
    assert_eq!(disk(1), ["DISK_END", "the file has no more to read"]);
}

#[test]
fn a_code_with_no_row_still_has_text() {
    for code in [0, 2, i32::MAX] {
        assert_eq!(disk(code), ["success"; 2]);
    }
    for code in [-2, -27, -29, i32::MIN + 1] {
        assert_eq!(disk(code), ["unlisted code"; 2]);
    }
}

#[test]
fn the_name_stands_in_for_a_missing_description() {
    assert_eq!(disk(-1), ["DISK_BARE"; 2]);
}

#[test]
fn a_nul_does_not_cut_a_description() {
    assert_eq!(disk(i32::MIN), ["DISK_NUL", "before after"]);
}

#[test]
fn c_reads_what_rust_does_for_every_code_of_a_real_table() {
    for status in (-20_000..20_000).map(OpenCl::status) {
        let exported = [library::icdGetErrorName, library::icdGetErrorString];
        let expected = [status.name(), status.description()];
        assert_eq!(
            exported.map(|get| text(get(status))),
            expected.map(|text| text.unwrap_or("unlisted code")),
        );
    }
}
