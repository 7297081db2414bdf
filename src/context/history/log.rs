//! What a history does to its words. Nothing here is generic, so all capacities share one copy.
//!
//! The header holds no index of the oldest or the newest entry. The order comes from the entries'
//! own sequence numbers, so damage to one record never hides another.

use super::HistoryEntry;
use super::record::{Header, Record, Room};
use crate::Fault;

/// The most entries that a history may hold. It bounds the time with interrupts masked.
pub(super) const MAX_CAPACITY: usize = 1024;

/// The high half of a header's id, whose low half is the capacity. It marks a history in a dump.
pub(super) const TAG: u32 = 0xfa17_0000;

/// A history of any capacity, to which the caller has sole access.
#[derive(Clone, Copy)]
pub(super) struct Log<'a> {
    pub(super) header: &'a Header,
    pub(super) rooms: &'a [Room],
}

impl<'a> Log<'a> {
    /// Begins a new start, and returns its number.
    pub(super) fn boot(self, build: u32) -> u16 {
        let (newest, _) = self.survey();
        self.mend_header();
        let previous = match (self.header.start(), newest) {
            // The header was lost, but the entries still tell how far the numbers have come.
            (0, Some(newest)) => newest.start(),
            (start, _) => start,
        };
        let start = previous.checked_add(1).unwrap_or(1);
        self.write_header(self.header.count(), start, build);
        start
    }

    pub(super) fn record(self, fault: Fault) {
        let (newest, spare) = self.survey();
        self.mend_header();
        let ([build], start) = (&self.header.body, self.header.start());
        let [code, domain, line] = fault.to_words();
        let body = [build.get(), code, domain, line];

        let mut sequence = 0;
        if let Some(newest) = newest {
            let same_body = newest.body.iter().zip(&body).all(|(a, b)| a.get() == *b);
            if same_body && newest.start() == start && newest.count() != 0 {
                return newest.raise_count();
            }
            // This leaves a number for each repeat, which `forget` may need.
            sequence = newest.id().wrapping_add(newest.count().into());
            sequence = sequence.wrapping_add(1);
        }
        if let Some((room, holds_an_entry)) = spare {
            Record::write(room, self.rooms.len(), sequence, 1, start, &body);
            if holds_an_entry {
                self.header.raise_count();
            }
        }
    }

    /// Takes `sent.count` off the entry, and moves its sequence number on by as much. So repeats
    /// that came in since then stay in their turn, and forgetting `sent` again does nothing.
    pub(super) fn forget(self, sent: HistoryEntry) {
        for room in self.rooms.iter().filter(|room| room.id() == sent.sequence) {
            let is_same = |now| {
                HistoryEntry {
                    count: sent.count,
                    ..now
                } == sent
            };
            if self.entry_in(room).is_some_and(is_same)
                && let Some(rest) = room.count().checked_sub(sent.count)
            {
                let sequence = sent.sequence.wrapping_add(sent.count.into());
                Record::write(room, self.rooms.len(), sequence, rest, sent.start, &[]);
            }
        }
    }

    pub(super) fn lost(self) -> u16 {
        if self.is_sound(self.header) {
            self.header.count()
        } else {
            0
        }
    }

    /// The sequence number of the newest entry, from which [`oldest`](Self::oldest) counts ages.
    pub(super) fn newest_sequence(self) -> u32 {
        // The first entry will have the number 0, which comes just after this.
        self.survey().0.map_or(u32::MAX, Room::id)
    }

    /// The oldest entry whose sequence number is at most `newest`, and less than `age_limit`
    /// before it.
    pub(super) fn oldest(self, newest: u32, mut age_limit: u32) -> Option<HistoryEntry> {
        let mut oldest = None;
        let too_old = newest.wrapping_sub(age_limit);
        for room in self.rooms {
            let distance = room.id().wrapping_sub(too_old).wrapping_sub(1);
            if distance < age_limit
                && let Some(entry) = self.entry_in(room)
            {
                (oldest, age_limit) = (Some(entry), distance);
            }
        }
        oldest
    }

    /// The entry in a room, unless the room is free or damaged.
    pub(super) fn entry_in(self, room: &Room) -> Option<HistoryEntry> {
        let [build, code, domain, line] = &room.body;
        if room.count() == 0 || !self.is_sound(room) {
            return None;
        }
        Some(HistoryEntry {
            fault: Fault::from_words([code.get(), domain.get(), line.get()])?,
            build: build.get(),
            sequence: room.id(),
            count: room.count(),
            start: room.start(),
        })
    }

    pub(super) fn is_sound(self, record: &Record) -> bool {
        record.is_sound(self.rooms.len())
    }

    /// Finds the newest sound room. Also finds the room for a new entry, and whether that holds an
    /// entry now: the first damaged room, or else the oldest free one, or else the oldest of all.
    fn survey(self) -> (Option<&'a Room>, Option<(&'a Room, bool)>) {
        let (mut newest, mut spare) = (None::<&Room>, None::<&Room>);
        let mut damaged = None;
        for room in self.rooms {
            if !self.is_sound(room) {
                damaged = damaged.or(Some(room));
                continue;
            }
            if newest.is_none_or(|newest| is_before(newest, room)) {
                newest = Some(room);
            }
            let is_better = |spare: &Room| match (room.count() == 0, spare.count() == 0) {
                (is_free, spare_is_free) if is_free != spare_is_free => is_free,
                _ => is_before(room, spare),
            };
            if spare.is_none_or(is_better) {
                spare = Some(room);
            }
        }
        let spare = match damaged {
            Some(room) => Some((room, false)),
            None => spare.map(|room| (room, room.count() != 0)),
        };
        (newest, spare)
    }

    /// Replaces noise or a damaged header with one whose start and build are unknown.
    pub(super) fn mend_header(self) {
        if !self.is_sound(self.header) {
            self.write_header(0, 0, 0);
        }
    }

    fn write_header(self, lost: u16, start: u16, build: u32) {
        let capacity = self.rooms.len();
        let id = TAG | capacity as u32;
        Record::write(self.header, capacity, id, lost, start, &[build]);
    }
}

/// Compares two sequence numbers, which wrap.
fn is_before(room: &Room, other: &Room) -> bool {
    room.id().wrapping_sub(other.id()).cast_signed() < 0
}
