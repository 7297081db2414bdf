//! What the `retcode` command needs in order to find faults, and to turn their hashes back into names.

pub use super::hashes::{file_hash, name_hash};
pub use super::token::{MAX_TOKEN_LEN, TOKEN_START};
use crate::Fault;
#[cfg(feature = "std")]
pub use crate::context::history::dump::{FoundHistory, find_histories};
pub use crate::table::domain_hash::{RunningHash, domain_hash};

/// The hash of the fault's domain.
#[must_use]
pub const fn domain_of(fault: Fault) -> u32 {
    fault.domain_hash()
}

/// The [`file_hash`] of the fault's file.
#[must_use]
pub const fn file_of(fault: Fault) -> u32 {
    fault.file_hash()
}

/// The fault that a firmware would make of these, for a domain that is known by its name.
#[must_use]
pub const fn fault_at(domain: &str, code: i32, path: &str, line: u32) -> Fault {
    Fault::new(name_hash(domain), code, file_hash(path.as_bytes()), line)
}
