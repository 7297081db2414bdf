//! Finds the names of ranges that no code is computed from.

use std::collections::{HashMap, HashSet};

use crate::import::vocabulary::is_in;

/// Words that end the name of a range, or of one of its ends.
pub const RANGES: &str = "base begin end first last limit mask max min offset range space start";
/// Words that end the name of a range's first value, and of its last.
pub const OPENING: &str = "base begin first min start";
const CLOSING: &str = "end last limit max stop";
/// Words for those to whom a vendor leaves a range, as in `PLATFORM_SPECIFIC_START`.
pub const OWNERS: &str = "app application custom defined reserved specific user vendor";

/// Tells the ends of ranges by the other names around them. One `DISK_SPACE = 0x100` may be a code,
/// but three names that end in `_SPACE` and all have round values are the starts of ranges.
pub struct RangeEnds<'a> {
    /// Each [`ending`] that three or more names with round values have, and few other names.
    endings: HashSet<&'a str>,
    /// What the names of a pair such as `USER_START` and `USER_END` share.
    pairs: HashSet<&'a [&'a str]>,
}

impl<'a> RangeEnds<'a> {
    /// Takes each name's own words, and its value.
    pub fn new(names: impl Iterator<Item = (&'a [&'a str], i32)>) -> Self {
        let mut by_ending = HashMap::<_, Vec<_>>::new();
        let (mut starts, mut ends) = (HashMap::new(), HashMap::new());
        for (own, value) in names {
            if let Some(ending) = ending(own) {
                by_ending.entry(ending).or_default().push(value);
            }
            starts.extend(stem(own, OPENING).map(|stem| (stem, value)));
            ends.extend(stem(own, CLOSING).map(|stem| (stem, value)));
        }
        by_ending.retain(|_, all| {
            let round = all.iter().filter(|&&value| is_round(value)).count();
            round >= 3 && 2 * round > all.len()
        });

        // Two codes such as `SCAN_START` and `SCAN_STOP` lie close together.
        let pairs = starts.into_iter().filter_map(|(stem, start)| {
            let end = *ends.get(stem)?;
            let is_plain =
                is_round(start) && is_round(end) || stem.iter().any(|word| is_in(OWNERS, word));
            (start.abs_diff(end) >= 15).then_some((stem, is_plain))
        });
        let mut pairs: Vec<_> = pairs.collect();
        if let [(_, false)] = pairs[..] {
            pairs.clear();
        }
        Self {
            endings: by_ending.into_keys().collect(),
            pairs: pairs.into_iter().map(|(stem, _)| stem).collect(),
        }
    }

    pub fn contains(&self, own: &[&str], value: i32) -> bool {
        let is_one_of_many = ending(own).is_some_and(|ending| self.endings.contains(ending));
        let stem = stem(own, OPENING).or(stem(own, CLOSING));
        is_round(value) && (own.last() == Some(&"base") || is_one_of_many)
            || stem.is_some_and(|stem| self.pairs.contains(stem))
    }
}

/// The rest of a name that ends or starts with one of `bounds`, as `USER_MIN` and `MIN_USER` do.
fn stem<'a>(own: &'a [&'a str], bounds: &str) -> Option<&'a [&'a str]> {
    match own {
        [stem @ .., bound] if is_in(bounds, bound) => Some(stem),
        // `START_SCAN` and `STOP_SCAN` name steps that can fail.
        [bound, stem @ ..] if is_in(bounds, bound) && is_in("first last max min", bound) => {
            Some(stem)
        }
        _ => None,
    }
}

/// What a name may share with the names of other ranges: a last word such as "space", or being a
/// single letter, as the headings of a list in alphabetical order are.
fn ending<'a>(own: &[&'a str]) -> Option<&'a str> {
    match *own {
        [word] if matches!(word.as_bytes(), [b'a'..=b'z']) => Some("a letter"),
        [.., last] if is_in(RANGES, last) || is_in("group grp", last) => Some(last),
        _ => None,
    }
}

/// Whether a range of codes is likely to start or end at this value.
pub fn is_round(value: i32) -> bool {
    let size = value.unsigned_abs();
    matches!(size % 0x100, 0 | 0xff) || matches!(size % 100, 0 | 99)
}
