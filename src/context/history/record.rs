//! A run of words with its own checksum. A history is one for the header and one for each entry.

use core::{cell::Cell, hint::black_box};

/// The header, or the room for one entry. Any bits may be in it, and they count only if it
/// [`is_sound`](Record::is_sound).
///
/// The checksum has 32 bits, and its halves share words with two 16-bit fields. The count is mixed
/// into its half separately, so one store can change it, and no reset can come in the middle.
#[repr(C)]
pub(super) struct Record<Body: ?Sized = [Cell<u32>]> {
    id: Cell<u32>,
    /// The low half is the count. The high half is the count XOR the checksum's low half.
    count: Cell<u32>,
    /// The low half is the start. The high half is the checksum's high half.
    start: Cell<u32>,
    pub(super) body: Body,
}

/// Its id is a tag, its count is the number of entries lost, and its body is the current build.
pub(super) type Header = Record<[Cell<u32>; 1]>;

/// Its id is the entry's sequence number, and its body is the build and the fault. With a count of
/// zero it is free, and only carries the sequence on.
pub(super) type Room = Record<[Cell<u32>; 4]>;

impl<const WORDS: usize> Record<[Cell<u32>; WORDS]> {
    pub(super) const fn zeroed() -> Self {
        Self {
            id: Cell::new(0),
            count: Cell::new(0),
            start: Cell::new(0),
            body: [const { Cell::new(0) }; WORDS],
        }
    }

    /// Takes the words as they are, sound or not.
    #[cfg(feature = "std")]
    pub(super) fn from_le_bytes(bytes: &[u8]) -> Self {
        let record = Self::zeroed();
        let cells = [&record.id, &record.count, &record.start].into_iter();
        for (cell, word) in cells.chain(&record.body).zip(bytes.as_chunks().0) {
            cell.set(u32::from_le_bytes(*word));
        }
        record
    }
}

impl<Body: ?Sized> Record<Body> {
    pub(super) fn id(&self) -> u32 {
        self.id.get()
    }

    pub(super) fn count(&self) -> u16 {
        self.count.get() as u16
    }

    pub(super) fn start(&self) -> u16 {
        self.start.get() as u16
    }

    /// Adds one to the count, unless that is at its maximum. A sound record stays sound.
    pub(super) fn raise_count(&self) {
        let changed = self.count() ^ self.count().saturating_add(1);
        self.count.set(self.count.get() ^ in_both_halves(changed));
    }
}

impl Record {
    /// Whether the record was written whole, in a history of this capacity, and is undamaged.
    pub(super) fn is_sound(&self, capacity: usize) -> bool {
        let count = self.count.get();
        let stored = self.start.get() & HIGH_HALF | (count ^ count << 16) >> 16;
        stored == self.checksum(capacity)
    }

    /// Rewrites the record. A `body` that is too short leaves the remaining words as they are.
    ///
    /// The first two stores spoil the old checksum, and only the last completes the new one. So
    /// after a reset in between, the record is not sound.
    pub(super) fn write(&self, capacity: usize, id: u32, count: u16, start: u16, body: &[u32]) {
        store(&self.id, id);
        store(&self.start, start.into());
        for (cell, &word) in self.body.iter().zip(body) {
            cell.set(word);
        }
        let checksum = self.checksum(capacity);
        store(&self.count, checksum << 16 ^ in_both_halves(count));
        store(&self.start, checksum & HIGH_HALF | u32::from(start));
    }

    /// Every step can be undone, so a change to any one word always changes the result.
    fn checksum(&self, capacity: usize) -> u32 {
        let mix = |sum: u32, word: u32| {
            let product = (sum ^ word).wrapping_mul(MULTIPLIER);
            product ^ product >> 15
        };
        let mut sum = mix(MULTIPLIER.wrapping_mul(capacity as u32), self.id());
        sum = mix(sum, self.start().into());
        for word in &self.body {
            sum = mix(sum, word.get());
        }
        sum
    }
}

const HIGH_HALF: u32 = 0xffff_0000;

/// A prime near 2^32 divided by the golden ratio.
const MULTIPLIER: u32 = 0x9e37_79b1;

fn in_both_halves(half: u16) -> u32 {
    u32::from(half) << 16 | u32::from(half)
}

/// Stores a word, and keeps the compiler from moving another store across it or merging the two.
///
/// `compiler_fence` would say this more plainly, but msp430 cannot compile one. If the order were
/// ever lost, the checksum would still refuse a half-written record, with 16 bits in place of 32.
#[inline(always)]
fn store(cell: &Cell<u32>, word: u32) {
    cell.set(word);
    black_box(());
}
