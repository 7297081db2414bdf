//! Finds the names of ranges that no code is computed from.

use std::collections::{HashMap, HashSet};

use crate::import::vocabulary::is_in;

/// Words that end the name of a range, or of one of its ends.
pub const RANGES: &str = "base begin end first last limit mask max min offset range space start";
/// Words that end the name of a range's first value, and of its last.
pub const OPENING: &str = "base begin first min start";
const CLOSING: &str = "end last limit max stop";

/// Tells the ends of ranges by the company that they keep. One `DISK_SPACE = 0x100` may be a code,
/// but three names that end in `_SPACE` and all have round values are a plan of the number space.
pub struct RangeEnds<'a> {
    /// The words that end three or more names with round values, and few other names.
    endings: HashSet<&'a str>,
    /// What precedes the last word, in the names that open a range and in those that close one.
    opened: HashSet<&'a [&'a str]>,
    closed: HashSet<&'a [&'a str]>,
}

impl<'a> RangeEnds<'a> {
    pub fn new(names: impl Iterator<Item = (&'a [&'a str], i32)>) -> Self {
        let mut values = HashMap::<_, Vec<_>>::new();
        let (mut opened, mut closed) = (HashSet::new(), HashSet::new());
        for (own, value) in names {
            let Some((&last, stem)) = own.split_last() else {
                continue;
            };
            values.entry(last).or_default().push(value);
            if is_round(value) && is_in(OPENING, last) {
                opened.insert(stem);
            } else if is_round(value) && is_in(CLOSING, last) {
                closed.insert(stem);
            }
        }
        values.retain(|last, all| {
            let round = all.iter().filter(|&&value| is_round(value)).count();
            is_in(RANGES, last) && round >= 3 && 2 * round > all.len()
        });
        Self {
            endings: values.into_keys().collect(),
            opened,
            closed,
        }
    }

    pub fn contains(&self, own: &[&str], value: i32) -> bool {
        let Some((&last, stem)) = own.split_last().filter(|_| is_round(value)) else {
            return false;
        };
        let is_paired = self.opened.contains(stem) && self.closed.contains(stem);
        last == "base"
            || self.endings.contains(last)
            || is_paired && (is_in(OPENING, last) || is_in(CLOSING, last))
    }
}

/// Whether a range of codes is likely to start or end at this value.
pub fn is_round(value: i32) -> bool {
    let size = value.unsigned_abs();
    matches!(size % 0x100, 0 | 0xff) || matches!(size % 100, 0 | 99)
}
