//! Finds the code that has a given name or alias.

use super::{Names, Runs};

/// A hash table with linear probing, at three bytes a name. The hash ignores letter case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NameIndex {
    /// A bucket holds `EMPTY`, or a row's rank, or `ranks` plus an index into `aliases`. At least one
    /// bucket is `EMPTY`, so every search ends.
    pub(super) buckets: &'static [u16],
    pub(super) aliases: &'static [(&'static str, i32)],
    pub(super) ranks: u16,
}

pub(super) const EMPTY: u16 = u16::MAX;

pub(crate) enum Found {
    Nothing,
    Code(i32),
    /// No name matches exactly, and the names of several codes match if letter case is ignored.
    Several,
}

impl NameIndex {
    pub(crate) fn find(&self, runs: Runs, names: &Names, wanted: &str) -> Found {
        let home = home_bucket(wanted, self.buckets.len());
        let Some((wrapped, from_home)) = self.buckets.split_at_checked(home) else {
            return Found::Nothing;
        };
        let probed = from_home.iter().chain(wrapped);

        let mut found = Found::Nothing;
        for &bucket in probed.take_while(|&&bucket| bucket != EMPTY) {
            let candidate = match bucket.checked_sub(self.ranks) {
                Some(alias) => self.aliases.get(usize::from(alias)).copied(),
                None => names.at(bucket.into()).zip(runs.code_at(bucket)),
            };
            match candidate {
                Some((name, code)) if name == wanted => return Found::Code(code),
                Some((name, code)) if name.eq_ignore_ascii_case(wanted) => {
                    found = match found {
                        Found::Nothing => Found::Code(code),
                        Found::Code(earlier) if earlier == code => found,
                        _ => Found::Several,
                    };
                }
                _ => {}
            }
        }
        found
    }
}

/// The bucket where the search for `name` starts. It is the FNV-1a hash, scaled to `0..buckets`
/// without a division.
pub(super) const fn home_bucket(name: &str, buckets: usize) -> usize {
    let mut hash: u32 = 0x811c_9dc5;
    let mut bytes = name.as_bytes();
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ (*byte | 0x20) as u32).wrapping_mul(0x0100_0193);
        bytes = rest;
    }
    // FNV leaves the last byte in the low bits, and names often differ in that byte alone.
    let mixed = hash.wrapping_mul(0x9e37_79b9) >> 16;
    (mixed.wrapping_mul(buckets as u32) >> 16) as usize
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::{collections::BTreeSet, format};

    // A poor hash gives right answers slowly, which no test from outside would see.
    #[test]
    fn names_that_differ_little_are_spread_over_the_buckets() {
        let names = (0..1000).map(|n| format!("ACME_ERROR_{n}"));
        let homes: BTreeSet<_> = names.map(|name| super::home_bucket(&name, 1501)).collect();
        // Chance alone would fill about 730.
        assert!(homes.len() > 650, "{}", homes.len());
    }
}
