//! Faults kept in RAM across a reset. docs/formats.md specifies the layout.
//!
//! A host needs only [`HistoryEntry`], which is there without any feature. Writing a history
//! needs the feature `critical-section`, and reading one from a dump needs `std`.
#![cfg_attr(not(feature = "critical-section"), allow(dead_code))]

#[cfg(feature = "std")]
pub(crate) mod dump;
mod entry;
#[cfg(feature = "critical-section")]
mod log;
mod record;
#[cfg(feature = "critical-section")]
mod shared;
pub(crate) mod token;

pub use entry::HistoryEntry;
#[cfg(feature = "critical-section")]
pub use shared::History;

/// The most entries that a history may hold. It bounds the time with interrupts masked.
const MAX_CAPACITY: usize = 1024;

/// The high half of a header's id, whose low half is the capacity. It marks a history in a dump.
const TAG: u32 = 0xfa17_0000;
