//! The operations on a history's words. All capacities share one copy of this code.
//!
//! The header holds no index of the oldest or the newest entry. The order comes from the entries'
//! own sequence numbers, so damage to one record never hides another.

use super::record::{Header, Record, Room};
use super::{HistoryEntry, TAG};
use crate::Fault;

/// An entry's age is how far its sequence number is behind the newest one. Those numbers wrap, so
/// only the distances below this are ages, and the rest belong to newer entries.
pub(super) const AGES: u32 = 1 << 31;

/// The words of a history, to which the caller has sole access.
#[repr(C)]
pub(super) struct Log<Rooms: ?Sized = [Room]> {
    header: Header,
    rooms: Rooms,
}

impl<const N: usize> Log<[Room; N]> {
    pub(super) const fn zeroed() -> Self {
        Self {
            header: Header::zeroed(),
            rooms: [const { Room::zeroed() }; N],
        }
    }
}

impl Log {
    /// Begins a new start, and returns its number.
    pub(super) fn boot(&self, build: u32) -> u16 {
        let newest = self.prepare();
        let previous = match (self.header.start(), newest) {
            // The header was lost, but the entries still tell how far the numbers have come.
            (0, Some(newest)) => newest.start(),
            (start, _) => start,
        };
        let start = previous.wrapping_add(1).max(1);
        self.write_header(self.header.count(), start, build);
        start
    }

    pub(super) fn record(&self, fault: Fault) {
        let newest = self.prepare();
        let ([build], start) = (&self.header.body, self.header.start());
        let body = (build.get(), fault.to_words());

        let mut sequence = 0;
        if let Some(newest) = newest {
            if newest.count() != 0 && newest.start() == start && newest.holds(body) {
                return newest.raise_count();
            }
            // Each repeat uses up a sequence number, so that `forget` can move the entry's on.
            sequence = newest.id().wrapping_add(newest.count().into());
            sequence = sequence.wrapping_add(1);
        }
        if let Some((room, staleness)) = self.stalest(sequence, u32::MAX) {
            room.begin(sequence, 1, start);
            room.fill(body);
            Record::seal(room, self.rooms.len());
            if staleness < AGES {
                self.header.raise_count();
            }
        }
    }

    /// Takes `sent.count` off the entry's count, and adds it to the entry's sequence number.
    ///
    /// Repeats that came in after `sent` was read therefore stay, in the same order among the other
    /// entries. And since the number no longer matches, forgetting `sent` again does nothing.
    pub(super) fn forget(&self, sent: HistoryEntry) {
        let capacity = self.rooms.len();
        for room in &self.rooms {
            let count = room.count();
            if HistoryEntry::read(room) == Some(HistoryEntry { count, ..sent })
                && room.is_sound(capacity)
                && let Some(rest) = count.checked_sub(sent.count)
            {
                let sequence = sent.sequence.wrapping_add(sent.count.into());
                room.begin(sequence, rest, sent.start);
                Record::seal(room, capacity);
            }
        }
    }

    pub(super) fn lost(&self) -> u16 {
        self.prepare();
        self.header.count()
    }

    /// The sequence number from which [`next_entry`](Self::next_entry) counts ages.
    pub(super) fn newest_sequence(&self) -> u32 {
        // The first entry will have the number 0, which comes just after this one.
        self.prepare().map_or(u32::MAX, Room::id)
    }

    /// The oldest entry that is younger than `age_limit`, which becomes that entry's age.
    pub(super) fn next_entry(&self, newest: u32, age_limit: &mut u32) -> Option<HistoryEntry> {
        let (room, age) = self.stalest(newest, *age_limit)?;
        *age_limit = age;
        HistoryEntry::read(room)
    }

    /// Clears the header if it is damaged, and finds the newest sound room.
    fn prepare(&self) -> Option<&Room> {
        if !self.header.is_sound(self.rooms.len()) {
            self.write_header(0, 0, 0);
        }
        let mut newest = None::<&Room>;
        // The rooms fill in order, so going backwards spares most of the checksums.
        for room in self.rooms.iter().rev() {
            if newest.is_none_or(|newest| newest.id().wrapping_sub(room.id()) >= AGES)
                && room.is_sound(self.rooms.len())
            {
                newest = Some(room);
            }
        }
        newest
    }

    /// The first room with the highest staleness below `limit`, and that staleness.
    ///
    /// An entry's staleness is its age. A free room is staler than any entry, and a damaged room is
    /// staler still. So with no limit, this finds the room that a new entry should take.
    fn stalest(&self, newest: u32, limit: u32) -> Option<(&Room, u32)> {
        let (mut stalest, mut highest) = (None, 0);
        for room in self.rooms.iter().rev() {
            let mut staleness = newest.wrapping_sub(room.id());
            if room.count() == 0 {
                staleness |= AGES;
            }
            if !room.is_sound(self.rooms.len()) {
                staleness = u32::MAX - 1;
            }
            if (highest..limit).contains(&staleness) {
                (stalest, highest) = (Some(room), staleness);
            }
        }
        Some((stalest?, highest))
    }

    fn write_header(&self, lost: u16, start: u16, build: u32) {
        let capacity = self.rooms.len();
        let id = TAG | capacity as u32;
        self.header.begin(id, lost, start);
        self.header.body[0].set(build);
        Record::seal(&self.header, capacity);
    }
}

/// These go word by word, because an iterator or a `memcmp` would take more flash than they do.
impl Room {
    fn holds(&self, (build, [code, domain, line]): (u32, [u32; 3])) -> bool {
        let [a, b, c, d] = &self.body;
        (a.get(), b.get(), c.get(), d.get()) == (build, code, domain, line)
    }

    fn fill(&self, (build, [code, domain, line]): (u32, [u32; 3])) {
        let [a, b, c, d] = &self.body;
        a.set(build);
        b.set(code);
        c.set(domain);
        d.set(line);
    }
}
