//! [retcode] for hosts: reasons of any length, causes, links to the vendor's documentation, the
//! text that C hands back, and [an error API](export_errors!) for a C library written in Rust.
//!
//! ```
//! use retcode::catalog::OpenCl;
//! use retcode_std::{c_text_lossy, prelude::*, BoxReport};
//! # fn cl_build_program() -> i32 { -11 }
//! # fn build_log() -> Vec<u8> { b"error: use of undeclared identifier 'x'\n\0".to_vec() }
//!
//! fn build() -> Result<(), BoxReport> {
//!     OpenCl::check(cl_build_program())
//!         .during("clBuildProgram")
//!         .with_reason(|| c_text_lossy(build_log()))
//! }
//!
//! let report = build().unwrap_err();
//! assert_eq!(report.error().downcast(), Some(OpenCl::CL_BUILD_PROGRAM_FAILURE));
//! assert_eq!(report.reason(), Some("error: use of undeclared identifier 'x'"));
//! assert!(report.docs().unwrap().ends_with("/clBuildProgram.html"));
//! ```

#[doc(hidden)]
pub mod __private;
mod box_report;
mod c_api;
mod c_text;
mod causes;
mod find_error;
mod result_ext;
mod sync_last_error;

pub use box_report::BoxReport;
pub use c_api::error_api::ErrorApi;
pub use c_text::{c_text, c_text_lossy};
pub use find_error::find_error;
pub use result_ext::BoxResultExt;
pub use sync_last_error::SyncLastError;

/// Brings the methods of [`retcode::prelude`] and [`BoxResultExt`] into scope. It imports no names,
/// so it cannot clash with yours.
pub mod prelude {
    pub use crate::BoxResultExt as _;
    pub use retcode::prelude::*;
}
