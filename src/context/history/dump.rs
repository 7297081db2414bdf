//! Finding histories in a dump of RAM, for the `retcode` command.

use std::vec::Vec;

use super::record::{Header, Room};
use super::{HistoryEntry, MAX_CAPACITY, TAG};

/// A history that was found in a dump.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundHistory {
    /// Where it starts in the dump, in bytes.
    pub offset: usize,
    /// Its `N`.
    pub capacity: usize,
    /// How many entries made room for newer ones. It is 0 if the header is damaged.
    pub lost: u32,
    /// The number of the latest start. It is 0 if that is unknown.
    pub start: u32,
    /// The build of the latest start. It is 0 if that is unknown.
    pub build: u32,
    /// Its entries, oldest first. Those past the end of the dump are missing.
    pub entries: Vec<HistoryEntry>,
}

/// Finds every history of a little-endian device, at any offset and of any capacity.
#[must_use]
pub fn find_histories(dump: &[u8]) -> Vec<FoundHistory> {
    let mut found = Vec::new();
    let mut offset = 0_usize;
    while let Some(bytes) = dump.get(offset..)
        && let Some(id) = bytes.first_chunk()
    {
        let mut capacities = capacities(u32::from_le_bytes(*id));
        if let Some(capacity) = capacities.find(|&capacity| is_history(bytes, capacity)) {
            found.push(read(bytes, offset, capacity));
        }
        // The search goes on inside a history, because an older firmware may have left that one
        // behind where a newer one now is.
        offset = offset.saturating_add(1);
    }
    found
}

/// The capacities that a header with this id may have, if at most one bit of it has flipped.
fn capacities(id: u32) -> impl Iterator<Item = usize> {
    let may_be_tag = ((id ^ TAG) >> 16).count_ones() <= 1;
    let flips = (0..if may_be_tag { 33 } else { 0 }).map(|bit| 1_u32.unbounded_shl(bit));
    flips
        .map(move |flip| (id ^ flip ^ TAG) as usize)
        .filter(|capacity| (1..=MAX_CAPACITY).contains(capacity))
}

/// Whether the header or the first room is sound. That room is the first to be used, and one
/// flipped bit cannot spoil both.
fn is_history(bytes: &[u8], capacity: usize) -> bool {
    Header::from_le_bytes(bytes).is_sound(capacity) || room(bytes, 0).is_sound(capacity)
}

fn read(bytes: &[u8], offset: usize, capacity: usize) -> FoundHistory {
    let rooms = (0..capacity).map(|index| room(bytes, index));
    let in_use = rooms.filter(|room| room.count() != 0 && room.is_sound(capacity));
    let mut entries: Vec<_> = in_use
        .filter_map(|room| HistoryEntry::read(&room))
        .collect();
    // Sequence numbers wrap, so they are compared by their distance from any one of them.
    let origin = entries.first().map_or(0, |entry| entry.sequence);
    entries.sort_by_key(|entry| entry.sequence.wrapping_sub(origin).cast_signed());

    let header = Some(Header::from_le_bytes(bytes)).filter(|header| header.is_sound(capacity));
    let header = header.unwrap_or(Header::zeroed());
    let [build] = &header.body;
    FoundHistory {
        offset,
        capacity,
        lost: header.count().into(),
        start: header.start().into(),
        build: build.get(),
        entries,
    }
}

/// A room of the history at the start of `bytes`.
fn room(bytes: &[u8], index: usize) -> Room {
    let offset = index.saturating_mul(size_of::<Room>());
    let offset = offset.saturating_add(size_of::<Header>());
    Room::from_le_bytes(bytes.get(offset..).unwrap_or_default())
}
