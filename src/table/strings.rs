//! A column of strings, at little more than a byte each on top of their text.

use super::{Runs, get};

/// Strings laid end to end.
///
/// They are taken in blocks of `1 << shift`, the most for which a byte can tell where each starts
/// within its block. One more start, after the last string, marks the end.
#[derive(Clone, Copy, Debug)]
pub struct Strings {
    pub(super) text: &'static str,
    pub(super) block_starts: &'static [usize],
    pub(super) starts_in_block: &'static [u8],
    pub(super) shift: u32,
}

impl Strings {
    /// The string of a listed code, unless it is empty.
    pub(crate) const fn of(&self, runs: Runs, code: i32) -> Option<&'static str> {
        match runs.place_of(code) {
            Some(place) => self.at(place),
            None => None,
        }
    }

    pub(super) const fn at(&self, place: usize) -> Option<&'static str> {
        if let Some(start) = self.start(place)
            && let Some(end) = self.start(place.wrapping_add(1))
            && start < end
            && let Some((head, _)) = self.text.split_at_checked(end)
            && let Some((_, string)) = head.split_at_checked(start)
        {
            Some(string)
        } else {
            None
        }
    }

    const fn start(&self, place: usize) -> Option<usize> {
        if let Some(in_block) = get(self.starts_in_block, place)
            && let Some(block) = get(self.block_starts, place.wrapping_shr(self.shift))
        {
            Some(block.wrapping_add(in_block as usize))
        } else {
            None
        }
    }
}
