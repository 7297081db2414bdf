//! What the `retcode` command needs in order to find faults, and to turn their hashes back into names.

pub use super::hashes::{file_hash, name_hash};
pub use super::token::TOKEN_START;
pub use crate::context::history::layout;
pub use crate::context::history::token::MAX_TOKEN_LEN;
pub use crate::table::domain_hash::{RunningHash, domain_hash};
use crate::{Crash, Fault, HistoryEntry};

/// The hash of the fault's domain. It is 0 for a crash, and only for a crash.
#[must_use]
pub const fn domain_of(fault: Fault) -> u32 {
    fault.domain_hash()
}

/// The [`file_hash`] of the fault's file. It means nothing for a crash.
#[must_use]
pub const fn file_of(fault: Fault) -> u32 {
    fault.file_hash()
}

/// The fault that a firmware would make of these, for a domain that is known by its name.
#[must_use]
pub const fn fault_at(domain: &str, code: i32, path: &str, line: u32) -> Fault {
    Fault::new(name_hash(domain), code, file_hash(path.as_bytes()), line)
}

/// The fault with these two hashes, of 24 bits each. `domain` is not 0.
#[must_use]
pub const fn fault_from_hashes(domain: u32, code: i32, file: u32, line: u32) -> Fault {
    Fault::new(domain, code, file, line)
}

/// The cause and the address, if the fault is a crash.
#[must_use]
pub const fn crash_of(fault: Fault) -> Option<(Crash, u32)> {
    fault.as_crash()
}

/// The entry that a history would hold for these, with the sequence number 0.
#[must_use]
pub const fn entry_of(fault: Fault, count: u16, start: u16, build: u32) -> HistoryEntry {
    HistoryEntry {
        fault,
        build,
        sequence: 0,
        count,
        start,
    }
}
