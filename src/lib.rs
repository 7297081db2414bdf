#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
// What could panic. Only `table::build`, which runs in the compiler, is let off.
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
        domain::Declared,
        error::failure,
        last_error::{failure_in, note},
        macros::subset::{check_member, same_domain},
        report::{Context, Reportable},
        table::{build::*, place_of, row_at},
        text::Text,
        traits::Subset,
    };
}
