//! The operations on a history's words.
//!
//! The header holds no index of the oldest or the newest entry. The order comes from the entries'
//! own sequence numbers, so damage to one record never hides another.
//!
//! The shape of this code decides its size, which the benchmark holds to a bound.
//!
//! A critical section covers one room at most. So an operation searches in steps, and then writes
//! only if nobody else has written since it began. Otherwise it begins again.

use core::{iter, ptr};

use super::HistoryEntry;
use super::layout::{HIGH_HALF, TAG};
use super::record::{Header, Room};
use super::word::{HalfWord, Word};
use crate::Fault;

/// An entry's age is how far its sequence number is behind the next one. Those numbers wrap, so no
/// age may reach this.
const AGES: u32 = 1 << 30;

/// How far a new sequence number is from the newest. The one in between is left for `forget`.
const STEP: u32 = 2;

/// The most that a count or a start can be.
const MAX_COUNT: u32 = 0xffff;

/// A room that holds no fault, for a search that looks for none.
static NO_FAULT: Room = Room::zeroed();

/// What belongs to this start of the device. Unlike a history, a reset clears it.
static THIS_START: ThisStart = ThisStart {
    writes: Word::new(0),
    ones: Word::new(0),
    zeros: Word::new(0),
};

struct ThisStart {
    /// How many rooms have been written, in all histories.
    writes: Word,
    /// The bits that were 1, and those that were 0, in any build that was given to `boot`. A firmware
    /// has one build, so these tell whether a header holds that build or an earlier one.
    ones: Word,
    zeros: Word,
}

#[repr(C)]
pub(super) struct Log<const N: usize> {
    header: Header,
    rooms: [Room; N],
    /// What `forget` needs to know about the entry in each room. It is the low half of the entry's
    /// first sequence number, or, once the count has stopped, the number of further repeats.
    notes: [HalfWord; N],
}

impl<const N: usize> Log<N> {
    const CAPACITY: u32 = N as u32;

    pub(super) const fn zeroed() -> Self {
        Self {
            header: Header::zeroed(),
            rooms: [const { Room::zeroed() }; N],
            notes: [const { HalfWord::new(0) }; N],
        }
    }

    /// Begins a new start, and returns its number.
    pub(super) fn boot(&self, build: u32) -> u32 {
        let header = &self.header;
        self.prepare();
        let start = (header.start.get().wrapping_add(1) & MAX_COUNT).max(1);
        critical_section::with(|_| {
            let ThisStart { ones, zeros, .. } = &THIS_START;
            ones.set(ones.get() | build);
            zeros.set(zeros.get() | !build);
            header.start.set(start);
            header.body[0].set(build);
            self.seal_header();
        });
        start
    }

    pub(super) fn record(&self, fault: Fault) {
        while !self.try_record(fault) {}
    }

    fn try_record(&self, fault: Fault) -> bool {
        let writes = THIS_START.writes.get();
        let next = self.prepare();
        let (start, build) = (self.header.start.get(), self.header.body[0].get());
        let draft = Room::draft(next, start, build, fault);
        if build & THIS_START.ones.get() | !build & THIS_START.zeros.get() != u32::MAX {
            draft.start.set(0);
            draft.body[0].set(0);
        }

        let (mut room, rank) = self.highest(next, &draft, 0);
        // When all rooms hold other faults, the oldest stays and the next oldest makes room.
        let is_full = rank < AGES;
        if is_full {
            (room, _) = self.highest(next, &draft, rank);
            // Sequence numbers must not run away from the oldest entry, however long a flood lasts.
            if rank >= AGES / 2 {
                draft.id.set(room.id.get());
            }
        }

        let (note, mut noted) = (self.note(room), next as u16);
        if rank > 2 * AGES {
            let mut count = room.count();
            noted = note.get();
            // The newest entry keeps its number, so that only the count's word changes. So does one
            // whose count has stopped, so that a flood of repeats uses up no numbers.
            if rank == !STEP {
                draft.id.set(room.id.get());
            }
            if count == MAX_COUNT {
                draft.id.set(room.id.get());
                noted = noted.saturating_add(1);
            } else {
                count = count.wrapping_add(1);
                if count == MAX_COUNT {
                    noted = 0;
                }
            }
            draft.count.set(count);
        }
        self.write(writes, room, &draft, (note, noted), is_full)
    }

    /// The room whose rank comes next below `limit`, and that rank. After the lowest rank, the
    /// highest comes again.
    ///
    /// An entry's rank is its age. A free room ranks above those, a damaged room above that, and the
    /// entry for `draft`'s fault highest of all.
    #[inline(never)]
    fn highest(&self, next: u32, draft: &Room, limit: u32) -> (&Room, u32) {
        let (mut highest, mut nearest) = (self.rooms.first().unwrap_or(&NO_FAULT), u32::MAX);
        for room in &self.rooms {
            let rank = if !room.is_sound(Self::CAPACITY) {
                2 * AGES
            } else {
                let age = next.wrapping_sub(room.id.get());
                if room.count() == 0 {
                    age | AGES
                } else if room.holds_same(draft) {
                    !age
                } else {
                    age
                }
            };
            let distance = limit.wrapping_add(!rank);
            if distance < nearest {
                (highest, nearest) = (room, distance);
            }
        }
        (highest, limit.wrapping_add(!nearest))
    }

    fn note(&self, room: &Room) -> &HalfWord {
        let offset = ptr::from_ref(room)
            .addr()
            .wrapping_sub(self.rooms.as_ptr().addr());
        #[expect(
            clippy::arithmetic_side_effects,
            clippy::indexing_slicing,
            reason = "`N` is not 0, and the remainder is below it"
        )]
        &self.notes[offset / size_of::<Room>() % N]
    }

    pub(super) fn forget(&self, sent: HistoryEntry) {
        while !self.try_forget(sent) {}
    }

    /// Takes `sent.count` off the entry's count, and adds one to its sequence number.
    ///
    /// Repeats that came in after `sent` was read therefore stay, in the same order among the other
    /// entries. And since the number no longer matches, forgetting `sent` again does nothing.
    fn try_forget(&self, sent: HistoryEntry) -> bool {
        let writes = THIS_START.writes.get();
        self.prepare();
        let draft = Room::draft(0, 0, sent.build, sent.fault);
        let moved = |room: &Room| room.id.get().wrapping_sub(sent.sequence);
        // Release 1.1 may have left several entries for one fault. The nearest is the one.
        let found = (self.rooms.iter().zip(&self.notes))
            .filter(|(room, _)| room.holds_same(&draft) && moved(room) < AGES)
            .filter(|(room, _)| room.is_sound(Self::CAPACITY))
            .min_by_key(|(room, _)| moved(room));

        if let Some((room, note)) = found
            && let Some(total) = match room.count() {
                MAX_COUNT => Some(MAX_COUNT.wrapping_add(note.get().into())),
                // An entry that began after `sent` was read is another one.
                count => Some(count).filter(|_| {
                    moved(room) <= (room.id.get() as u16).wrapping_sub(note.get()).into()
                }),
            }
            && let Some(rest) = total.checked_sub(sent.count.into())
        {
            draft.id.set(room.id.get().wrapping_add(1));
            draft.count.set(rest.min(MAX_COUNT - 1));
            draft.start.set(room.start());
            return self.write(writes, room, &draft, (note, draft.id.get() as u16), false);
        }
        THIS_START.writes.get() == writes
    }

    pub(super) fn lost(&self) -> u32 {
        self.prepare();
        self.header.count()
    }

    /// The entries whose sequence numbers are older than this call, oldest first.
    pub(super) fn entries(&self) -> impl Iterator<Item = HistoryEntry> {
        let (next, mut limit) = (self.prepare().wrapping_sub(1), AGES);
        iter::from_fn(move || {
            loop {
                let (room, age) = self.highest(next, &NO_FAULT, limit);
                if age >= limit {
                    return None;
                }
                limit = age;
                let entry = critical_section::with(|_| room.entry());
                // An interrupt may have forgotten it just now.
                if entry.count != 0 {
                    return Some(entry);
                }
            }
        })
    }

    /// Takes over a history that had another capacity, and clears the header if it is damaged. Gives
    /// the next sequence number.
    fn prepare(&self) -> u32 {
        let header = &self.header;
        let mut newest = &NO_FAULT;
        for room in self.rooms.iter().rev() {
            critical_section::with(|_| {
                if room.is_sound(header.id.get() & !HIGH_HALF) {
                    room.seal(Self::CAPACITY);
                }
            });
            if room.is_sound(Self::CAPACITY)
                && (ptr::eq(newest, &NO_FAULT)
                    || room.id.get().wrapping_sub(newest.id.get()) < 2 * AGES)
            {
                newest = room;
            }
        }
        critical_section::with(|_| {
            let capacity = header.id.get() & !HIGH_HALF;
            if !header.is_sound(capacity) {
                header.count.set(0);
                // The entries still tell how far the starts have come.
                header.start.set(newest.start.get());
                header.body[0].set(0);
            } else if capacity > Self::CAPACITY {
                // The rooms past the end are out of reach, and may have held entries.
                header.count.set(header.count.get() | 1);
            }
            self.seal_header();
        });
        newest.id.get().wrapping_add(STEP)
    }

    #[inline(never)]
    fn seal_header(&self) {
        self.header.id.set(TAG | Self::CAPACITY);
        self.header.seal(Self::CAPACITY);
    }

    /// Stores `draft` and its note, unless the count of all writes is no longer `writes`.
    #[inline(always)]
    fn write(
        &self,
        writes: u32,
        room: &Room,
        draft: &Room,
        (note, noted): (&HalfWord, u16),
        loses_entry: bool,
    ) -> bool {
        draft.seal(Self::CAPACITY);
        critical_section::with(|_| {
            if THIS_START.writes.get() != writes {
                return false;
            }
            THIS_START.writes.set(writes.wrapping_add(1));
            note.set(noted);
            room.copy_from(draft);
            if loses_entry {
                let lost = (self.header.count.get() as u16).saturating_add(1);
                self.header.count.set(lost.into());
            }
            // This stores even if nothing has changed. Some RAM with ECC holds back a narrow store
            // until the next one elsewhere, and loses it in a reset.
            self.seal_header();
            true
        })
    }
}
