//! The header or one room of a history, in the device's RAM.

use super::HistoryEntry;
use super::layout::{HIGH_HALF, MULTIPLIER, entry_in, mix, stored_sum};
use super::word::Word;
use crate::Fault;

/// Any bits may be in a record, and they mean something only if it [`is_sound`](Record::is_sound).
#[repr(C)]
pub(super) struct Record<Body: ?Sized = [Word]> {
    pub(super) id: Word,
    pub(super) count: Word,
    pub(super) start: Word,
    pub(super) body: Body,
}

pub(super) type Header = Record<[Word; 1]>;

/// With a count of zero a room is free, but its id still tells the next sequence number.
pub(super) type Room = Record<[Word; 4]>;

impl<const WORDS: usize> Record<[Word; WORDS]> {
    pub(super) const fn zeroed() -> Self {
        Self {
            id: Word::new(0),
            count: Word::new(0),
            start: Word::new(0),
            body: [const { Word::new(0) }; WORDS],
        }
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.count.get() & !HIGH_HALF
    }

    #[inline(always)]
    pub(super) fn start(&self) -> u32 {
        self.start.get() & !HIGH_HALF
    }

    /// Whether the record was written whole, in a history of this capacity, and is undamaged.
    #[inline(always)]
    pub(super) fn is_sound(&self, capacity: u32) -> bool {
        Record::check(self, capacity, false) == 0
    }

    /// Makes the record sound. This changes nothing in a record that is sound already.
    #[inline(always)]
    pub(super) fn seal(&self, capacity: u32) {
        Record::check(self, capacity, true);
    }
}

impl Record {
    /// The XOR of the stored checksum and the right one. It takes a body of any length, so that all
    /// uses share one copy.
    #[inline(never)]
    fn check(&self, capacity: u32, mend: bool) -> u32 {
        let mut sum = mix(MULTIPLIER.wrapping_mul(capacity), self.id.get());
        let (mut word, mut rest) = (self.start.get() & !HIGH_HALF, &self.body);
        loop {
            sum = mix(sum, word);
            let [next, later @ ..] = rest else { break };
            (word, rest) = (next.get(), later);
        }
        let (count, start) = (self.count.get(), self.start.get());
        let error = sum ^ stored_sum(count, start);
        if mend {
            self.count.set(count ^ error << 16);
            self.start.set(start & !HIGH_HALF | sum & HIGH_HALF);
        }
        error
    }
}

impl Room {
    /// A room that is not sealed yet, for [`copy_from`](Self::copy_from).
    #[inline(always)]
    pub(super) const fn draft(id: u32, start: u32, build: u32, fault: Fault) -> Self {
        let [code, domain, line] = fault.to_words();
        Self {
            id: Word::new(id),
            count: Word::new(1),
            start: Word::new(start),
            body: [
                Word::new(build),
                Word::new(code),
                Word::new(domain),
                Word::new(line),
            ],
        }
    }

    #[inline(always)]
    pub(super) fn entry(&self) -> HistoryEntry {
        let [a, b, c, d] = &self.body;
        let (count, start) = (self.count.get(), self.start.get());
        entry_in([
            self.id.get(),
            count,
            start,
            a.get(),
            b.get(),
            c.get(),
            d.get(),
        ])
    }

    /// Whether both hold one fault of one build.
    #[inline(always)]
    pub(super) fn holds_same(&self, other: &Self) -> bool {
        // `all` would take more flash.
        for (a, b) in self.body.iter().zip(&other.body) {
            if a.get() != b.get() {
                return false;
            }
        }
        true
    }

    /// Stores a sealed draft. A reset tears the room only between two stores that change it.
    #[inline(always)]
    pub(super) fn copy_from(&self, draft: &Self) {
        let ([a, b, c, d], [e, f, g, h]) = (&self.body, &draft.body);
        a.set(e.get());
        b.set(f.get());
        c.set(g.get());
        d.set(h.get());
        self.id.set(draft.id.get());
        self.count.set(draft.count.get());
        self.start.set(draft.start.get());
    }
}
