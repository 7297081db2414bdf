//! Packs the column of [`Names`].

use super::bytes::{append, as_str};
use crate::table::Names;
use crate::table::declaration::Entry;

/// Where each name starts, from which the sizes of a [`PackedNames`] follow.
pub struct NamesLayout<const N: usize> {
    /// How far each start is from `rank * mean_len`.
    drifts: [isize; N],
    mean_len: usize,
    shift: u8,
    pub bytes: usize,
    pub blocks: usize,
}

impl<const N: usize> NamesLayout<N> {
    pub const fn new(sorted: &[&Entry; N]) -> Self {
        let mut drifts = [0; N];
        let (mut bytes, mut rank) = (0, 0);
        while rank < N {
            drifts[rank] = bytes as isize;
            bytes += sorted[rank].name.len();
            rank += 1;
        }
        let mean_len = (bytes + N / 2) / N;
        while rank > 0 {
            rank -= 1;
            drifts[rank] -= (rank * mean_len) as isize;
        }

        // Find the largest blocks within which the drift varies by less than 256. A block of one
        // name always passes.
        let mut shift = N.next_power_of_two().ilog2() as u8;
        while !fits(&drifts, shift) {
            shift -= 1;
        }
        let blocks = N.div_ceil(1 << shift);
        Self {
            drifts,
            mean_len,
            shift,
            bytes,
            blocks,
        }
    }

    /// The correction of each block, which is the least drift in it.
    pub const fn corrections<const BLOCKS: usize>(&self) -> [isize; BLOCKS] {
        let mut corrections = [0; BLOCKS];
        let mut block = 0;
        while block < BLOCKS {
            corrections[block] = drift_range(&self.drifts, self.shift, block).0;
            block += 1;
        }
        corrections
    }
}

/// The least and the greatest drift within a block.
const fn drift_range(drifts: &[isize], shift: u8, block: usize) -> (isize, isize) {
    let (mut least, mut greatest) = (isize::MAX, isize::MIN);
    let mut rank = block << shift;
    while rank < drifts.len() && rank >> shift == block {
        if drifts[rank] < least {
            least = drifts[rank];
        }
        if drifts[rank] > greatest {
            greatest = drifts[rank];
        }
        rank += 1;
    }
    (least, greatest)
}

const fn fits(drifts: &[isize], shift: u8) -> bool {
    let mut block = 0;
    while block << shift < drifts.len() {
        let (least, greatest) = drift_range(drifts, shift, block);
        if greatest - least > u8::MAX as isize {
            return false;
        }
        block += 1;
    }
    true
}

/// The text and the low bytes of a `Names`. They share a `static`, so code loads only one address.
#[repr(C)]
pub struct PackedNames<const BYTES: usize, const STARTS: usize> {
    low_bytes: [u8; STARTS],
    text: [u8; BYTES],
}

impl<const BYTES: usize, const STARTS: usize> PackedNames<BYTES, STARTS> {
    pub const fn new(sorted: &[&Entry]) -> Self {
        let mut packed = Self {
            low_bytes: [0; STARTS],
            text: [0; BYTES],
        };
        let (mut end, mut rank) = (0, 0);
        while rank < sorted.len() {
            end = append(&mut packed.text, end, sorted[rank].name.as_bytes());
            rank += 1;
            packed.low_bytes[rank] = end as u8;
        }
        packed
    }

    pub const fn view<const N: usize>(
        &'static self,
        layout: &NamesLayout<N>,
        corrections: &'static [isize],
    ) -> Names {
        Names {
            text: as_str(&self.text),
            low_bytes: &self.low_bytes,
            corrections,
            mean_len: layout.mean_len as u8,
            shift: layout.shift,
        }
    }
}
