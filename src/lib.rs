//! Turns a C library's integer status codes into `Result`s, with no heap, no panic and no lost number.
//!
//! ```
//! use retcode::{prelude::*, Error, Kind};
//!
//! retcode::domain! {
//!     name: "acme-radio",
//!     success: 0,
//!     pub enum Radio {
//!         /// the channel is in use
//!         Busy = -16 => ACME_ERR_BUSY: Busy,
//!     }
//! }
//!
//! let error: Error<Radio> = Radio::check(-16).unwrap_err();
//! assert_eq!((error, error.kind()), (Radio::ACME_ERR_BUSY, Kind::Busy));
//! assert_eq!(error.to_string(), "ACME_ERR_BUSY (acme-radio:-16)");
//! assert_eq!(Radio::check(-99).unwrap_err().to_string(), "unlisted code (acme-radio:-99)");
//! ```
//!
//! # A tour
//!
//! A *code* is 32 bits from a C call, and a *domain* is one library's set of codes.
//!
//! | To | Use |
//! | --- | --- |
//! | Get a domain | The [`catalog`], or [`domain!`] |
//! | Check a call | [`Domain::check`] or [`Domain::check_count`], which give an [`Error`] |
//! | Allow a warning, poll, or answer C | [`Status`] |
//! | Branch on what went wrong | The domain's constants, or a [`Kind`] for any library |
//! | Hand one library's error to another | [`Error::translate`] |
//! | Return only some codes, or those of any domain | [`subset!`], [`AnyError`] |
//! | Add the call, the line and a reason | [`ResultExt`], which gives a [`Report`] |
//! | Keep an error that cannot be returned | [`LastError`] |
//! | List a domain's rows | [`Table`] |
//!
//! The crate `retcode-std` adds heap reasons, causes and links for hosts.
//!
//! # Features
//!
//! All are off by default: `std`, `defmt`, `critical-section`, `embedded-io-07`, `serde`, one for each
//! domain of the [`catalog`], and `catalog` for all of those. An item that needs one says so.
//!
//! A firmware built with `--cfg retcode_no_text` holds no names or descriptions. Its errors print as
//! `acme-radio:-16`, and the command `retcode decode` restores the rest on the host.
#![no_std]
#![forbid(unsafe_code)]
// What could panic. Only code that runs in the compiler is let off.
#![deny(
    clippy::arithmetic_side_effects,
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::string_slice,
    clippy::unreachable,
    clippy::unwrap_used
)]

#[cfg(feature = "std")]
extern crate std;

// Each group uses only itself and the groups above it.

// Tables.
mod kind;
mod notation;
mod success;
mod table;

// Codes and errors.
mod any_error;
mod convert;
mod domain;
mod error;
mod parse;
mod raw;
mod status;
mod text;
mod traits;

// Context and slots.
mod last_error;
mod reason;
mod report;
mod reportable;
mod result_ext;

// The edge.
pub mod catalog;
mod interop;
mod layout;
mod macros;

pub use any_error::AnyError;
pub use convert::{OutOfRangeError, UnlistedCodeError};
pub use domain::{Counting, Domain, FromKind};
pub use error::Error;
#[cfg(feature = "critical-section")]
pub use interop::critical_section::SharedLastError;
pub use kind::Kind;
pub use last_error::LastError;
pub use notation::Notation;
pub use parse::ParseStatusError;
pub use raw::{RawCode, RawCount};
pub use reason::Reason;
pub use report::Report;
pub use result_ext::ResultExt;
pub use status::Status;
pub use success::Success;
pub use table::{Row, Table};
pub use traits::{DomainError, HasKind};

/// Brings the methods of [`Domain`] and [`ResultExt`] into scope, and no names.
pub mod prelude {
    pub use crate::{Domain as _, ResultExt as _};
}

/// For the macros' expansions and retcode's sibling crates. Any release may change it.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "defmt")]
    pub use defmt;
    pub use num_enum;

    #[cfg(feature = "defmt")]
    pub use crate::interop::defmt::{mirror::*, write_status};
    pub use crate::{
        any_error::Descriptor,
        convert::unlisted,
        domain::{Declared, DeclaredCounting},
        error::failure,
        last_error::{failure_in, note},
        macros::subset::{check_member, same_domain},
        reportable::{Context, Reportable},
        table::{build::*, row_at},
        text::Text,
        traits::Subset,
    };
}
