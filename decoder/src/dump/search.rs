//! Finds a history's header and rooms by their checksums, each by itself.

use std::collections::{BTreeMap, HashSet};

use retcode::__siblings::fault::layout::{MAX_CAPACITY, TAG, capacity_of, entry_in};
use retcode::{Fault, HistoryEntry};

use super::memory::Region;

const HEADER_LEN: u64 = 16;
const ROOM_LEN: u64 = 28;

/// A history that was found in a dump.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundHistory {
    /// Where its header lies. If that is damaged or absent, it is where its first sound room lies.
    pub position: Position,
    /// Its `N`.
    pub capacity: usize,
    /// How many entries made room for newer ones. It is `None` without the header.
    pub lost: Option<u32>,
    /// The latest start and its build, if the header tells them.
    pub latest: Option<(u32, u32)>,
    /// Its entries, oldest first.
    pub entries: Vec<HistoryEntry>,
    /// How many of its bytes the dump is known to lack. Entries may be missing with them.
    pub missing_bytes: usize,
    /// How many rooms that were once in use are damaged, or are missing from the dump, at the least.
    pub unreadable_rooms: usize,
}

/// Where something lies in a dump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// The address that the dump gives it.
    Address(u64),
    /// How many bytes of memory come before it, in a dump that has no addresses.
    Offset(u64),
}

/// The records of one history, each with its place.
struct Records {
    start: u64,
    capacity: u32,
    header: Option<[u32; 4]>,
    rooms: Vec<(u64, [u32; 7])>,
}

pub(super) fn histories(
    regions: &[Region<'_>],
    position: fn(u64) -> Position,
) -> Vec<FoundHistory> {
    let (mut all, mut latest) = (Vec::<Records>::new(), BTreeMap::new());
    let is_capacity = |capacity: &u32| (1..=MAX_CAPACITY).contains(capacity);
    for region in regions {
        for (offset, start) in (0..region.bytes.len()).zip(region.start..=u64::MAX) {
            let bytes = &region.bytes[offset..];
            if let Some(header) = words::<4>(bytes)
                && let Some(capacity) = Some(header[0] ^ TAG).filter(is_capacity)
                && capacity_of(&header) == capacity
            {
                latest.insert(capacity, all.len());
                all.push(Records {
                    start,
                    capacity,
                    header: Some(header),
                    rooms: Vec::new(),
                });
            } else if let Some(room) = words::<7>(bytes).filter(|room| room[5] != 0)
                && let Some(capacity) = Some(capacity_of(&room)).filter(is_capacity)
                && Fault::from_bytes(entry_in(room).fault().to_bytes()).is_some()
            {
                match latest.get(&capacity).map(|&number| &mut all[number]) {
                    Some(records) if (records.start..records.end()).contains(&start) => {
                        records.rooms.push((start, room));
                    }
                    _ => {
                        latest.insert(capacity, all.len());
                        all.push(Records {
                            start,
                            capacity,
                            header: None,
                            rooms: vec![(start, room)],
                        });
                    }
                }
            }
        }
    }

    // `record` leaves a copy of a room on the stack, so rooms without a header count only where none
    // was found. And noise passes for a room at one place in four million, but not with a low number.
    let headed = all.iter().filter(|records| records.header.is_some());
    let headed: HashSet<_> = headed.map(|records| records.capacity).collect();
    let is_history = |records: &&Records| match records.rooms[..] {
        _ if records.header.is_some() => true,
        _ if headed.contains(&records.capacity) => false,
        [(_, [sequence, ..])] => sequence < 1 << 16,
        _ => true,
    };
    let mut known: Vec<_> = regions
        .iter()
        .map(|region| (region.start, region.end))
        .collect();
    known.sort_unstable();
    all.iter()
        .filter(is_history)
        .map(|records| records.read(&known, position))
        .collect()
}

fn words<const N: usize>(bytes: &[u8]) -> Option<[u32; N]> {
    Some(
        bytes
            .as_chunks()
            .0
            .first_chunk::<N>()?
            .map(u32::from_le_bytes),
    )
}

impl Records {
    fn first_room(&self) -> u64 {
        self.start
            .saturating_add(self.header.map_or(0, |_| HEADER_LEN))
    }

    fn end(&self) -> u64 {
        self.first_room()
            .saturating_add(ROOM_LEN * u64::from(self.capacity))
    }

    /// `known` holds the start and the end of each stretch that the dump has, in order.
    fn read(&self, known: &[(u64, u64)], position: fn(u64) -> Position) -> FoundHistory {
        let mut rooms: Vec<_> = self.rooms.iter().map(|&(_, room)| room).collect();
        // Sequence numbers wrap, so they are compared by their distance from any one of them.
        let origin = rooms.first().map_or(0, |room| room[0]);
        rooms.sort_by_key(|room| room[0].wrapping_sub(origin).cast_signed());
        rooms.dedup();
        let entries = rooms
            .into_iter()
            .map(entry_in)
            .filter(|entry| entry.count() != 0);

        // Rooms are first used in order, so anything else between them was a room too.
        let (mut unreadable_rooms, mut expected) = (0, self.first_room());
        for &(start, _) in &self.rooms {
            unreadable_rooms += start.saturating_sub(expected).div_ceil(ROOM_LEN) as usize;
            expected = start.saturating_add(ROOM_LEN);
        }

        let mut missing_bytes = 0;
        if self.header.is_some() {
            let first = known
                .partition_point(|&(start, _)| start <= self.start)
                .saturating_sub(1);
            let mut reached = self.start;
            for &(start, end) in known[first..]
                .iter()
                .take_while(|(start, _)| *start < self.end())
            {
                missing_bytes += start.saturating_sub(reached);
                reached = reached.max(end);
            }
            missing_bytes += self.end().saturating_sub(reached);
        }

        let low = |word: u32| word & 0xffff;
        FoundHistory {
            position: position(self.start),
            capacity: self.capacity as usize,
            lost: self.header.map(|[_, lost, ..]| low(lost)),
            latest: (self.header.map(|[.., start, build]| (low(start), build)))
                .filter(|&(start, _)| start != 0),
            entries: entries.collect(),
            missing_bytes: missing_bytes as usize,
            unreadable_rooms,
        }
    }
}
