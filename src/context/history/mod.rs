//! Faults kept in RAM across a reset. docs/faults.md specifies the layout.
//!
//! A host needs only [`HistoryEntry`], so that has no feature. A firmware writes a history under
//! `critical-section`, and the command reads one from a dump under `std`.
#![cfg_attr(not(feature = "critical-section"), allow(dead_code))]

#[cfg(feature = "std")]
pub(crate) mod dump;
mod entry;
mod log;
mod record;
#[cfg(feature = "critical-section")]
mod shared;

pub use entry::HistoryEntry;
#[cfg(feature = "critical-section")]
pub use shared::History;
