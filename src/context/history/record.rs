//! A run of words with its own checksum. A history has one for its header and one for each entry.

use core::{cell::Cell, hint::black_box};

/// Any bits may be in a record, and they mean something only if it [`is_sound`](Record::is_sound).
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

/// The first record of a history. Its id is the tag and the capacity, its count is the number of
/// entries lost, and its body is the current build.
pub(super) type Header = Record<[Cell<u32>; 1]>;

/// The room for one entry. Its id is the entry's sequence number, and its body is the build and the
/// fault. With a count of zero the room is free, but its id still tells the next number.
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

    /// Takes the words as they are, sound or not. Those that `bytes` lacks are zero.
    #[cfg(feature = "std")]
    pub(super) fn from_le_bytes(bytes: &[u8]) -> Self {
        let record = Self::zeroed();
        let cells = [&record.id, &record.count, &record.start].into_iter();
        for (cell, word) in cells.chain(&record.body).zip(bytes.as_chunks().0) {
            cell.set(u32::from_le_bytes(*word));
        }
        record
    }

    pub(super) fn id(&self) -> u32 {
        self.id.get()
    }

    pub(super) fn count(&self) -> u16 {
        self.count.get() as u16
    }

    pub(super) fn start(&self) -> u16 {
        self.start.get() as u16
    }

    /// Whether the record was written whole, in a history of this capacity, and is undamaged.
    #[inline(always)]
    pub(super) fn is_sound(&self, capacity: usize) -> bool {
        Record::checksum_error(self, capacity) == 0
    }

    /// Begins to rewrite the record. The caller may then set the body, and must [`seal`](Record::seal).
    ///
    /// An entry's new id spoils the old checksum before anything else changes, and only the seal
    /// completes the new one. So after a reset in between, the record is not sound.
    #[inline(always)]
    pub(super) fn begin(&self, id: u32, count: u16, start: u16) {
        self.id.set(id);
        keep_order();
        self.count.set(count.into());
        self.start.set(start.into());
    }

    /// Adds one to the count, unless that is at its maximum. A sound record stays sound.
    pub(super) fn raise_count(&self) {
        raise(&self.count);
    }
}

/// These take a body of any length, so that the header and the rooms share one copy.
impl Record {
    /// Stores the checksum.
    pub(super) fn seal(&self, capacity: usize) {
        let error = self.checksum_error(capacity);
        keep_order();
        self.count.set(self.count.get() ^ error << 16);
        self.start.set(self.start.get() ^ error & HIGH_HALF);
    }

    /// The XOR of the stored checksum and the right one, which is zero if they agree.
    ///
    /// Each step of the sum can be undone, so a change to any one word always changes the result.
    fn checksum_error(&self, capacity: usize) -> u32 {
        let mix = |sum: u32, word: u32| {
            let product = (sum ^ word).wrapping_mul(MULTIPLIER);
            product ^ product >> 15
        };
        let (count, start) = (self.count.get(), self.start.get());
        let mut sum = mix(MULTIPLIER.wrapping_mul(capacity as u32), self.id.get());
        sum = mix(sum, start & !HIGH_HALF);
        for word in &self.body {
            sum = mix(sum, word.get());
        }
        sum ^ (start & HIGH_HALF | (count ^ count << 16) >> 16)
    }
}

const HIGH_HALF: u32 = 0xffff_0000;

/// A prime near 2^32 divided by the golden ratio.
const MULTIPLIER: u32 = 0x9e37_79b1;

/// Flips the same bits in both halves of a count's word, which keeps their XOR as it is.
#[inline(never)]
fn raise(word: &Cell<u32>) {
    let count = word.get() as u16;
    let changed = u32::from(count ^ count.saturating_add(1));
    word.set(word.get() ^ changed ^ changed << 16);
}

/// Keeps the compiler from moving a store across this point, or merging two stores around it.
///
/// `compiler_fence` would say this more plainly, but msp430 cannot compile one. If the order were
/// ever lost, the checksum would still refuse a half-written record, with 16 bits instead of 32.
#[inline(always)]
fn keep_order() {
    black_box(());
}
