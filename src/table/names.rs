//! The column of names, at barely more than a byte each on top of their text.

use super::get;

/// Names laid end to end, with only the low byte of each one's start.
///
/// A name is under 256 bytes, so two low bytes give its length. Its start follows from its low byte
/// and from an estimate that is at most 255 too low. The estimate is `rank * mean_len`, plus a
/// correction that a block of `1 << shift` names shares. Most tables need only one block.
///
/// Take four names of 100, 130, 90 and 80 bytes, whose mean length is 100:
///
/// | Rank | Start | Low byte | `rank * 100` | Start minus that |
/// | --- | --- | --- | --- | --- |
/// | 0 | 0 | 0 | 0 | 0 |
/// | 1 | 100 | 100 | 100 | 0 |
/// | 2 | 230 | 230 | 200 | 30 |
/// | 3 | 320 | 64 | 300 | 20 |
/// | the end | 400 | 144 | | |
///
/// The correction is the least number in the last column, which is 0. So the estimate for rank 3 is
/// 300, and the first number from there on with the low byte 64 is 320. The name ends at the first
/// number from 320 on with the low byte 144, which is 400.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub(super) text: &'static str,
    /// One for each name, and then one for the end of the text.
    pub(super) low_bytes: &'static [u8],
    pub(super) corrections: &'static [isize],
    pub(super) mean_len: u8,
    pub(super) shift: u8,
}

impl Names {
    #[cfg_attr(not(firmware), inline(always))]
    pub(crate) const fn at(&self, rank: usize) -> Option<&'static str> {
        let Some((_, &[low, next_low, ..])) = self.low_bytes.split_at_checked(rank) else {
            return None;
        };
        let Some(correction) = get(self.corrections, rank.wrapping_shr(self.shift as u32)) else {
            return None;
        };
        let estimate = rank
            .wrapping_mul(self.mean_len as usize)
            .wrapping_add_signed(correction);
        let start = round_up(estimate, low);
        let end = round_up(start, next_low);

        if let Some((head, _)) = self.text.split_at_checked(end)
            && let Some((_, name)) = head.split_at_checked(start)
        {
            Some(name)
        } else {
            None
        }
    }
}

/// The first number from `from` on that has this low byte.
const fn round_up(from: usize, low_byte: u8) -> usize {
    from.wrapping_add(low_byte.wrapping_sub(from as u8) as usize)
}
