//! Builds the index of names, and refuses a name that is used twice.

use super::{bytes::same, mistake::mistake};
use crate::Success;
use crate::table::name_index::{EMPTY, home_bucket};
use crate::table::{declaration::Entry, rules};

pub const fn count_aliases(mut entries: &[&Entry]) -> usize {
    let mut count = 0;
    while let [entry, rest @ ..] = entries {
        count += entry.aliases.len();
        entries = rest;
    }
    count
}

pub const fn aliases<const N: usize>(mut entries: &[&Entry]) -> [(&'static str, i32); N] {
    let mut all = [("", 0); N];
    let mut count = 0;
    while let [entry, rest @ ..] = entries {
        let mut aliases = entry.aliases;
        while let [alias, rest @ ..] = aliases {
            all[count] = (alias, entry.code);
            count += 1;
            aliases = rest;
        }
        entries = rest;
    }
    all
}

/// Leaves a third of the buckets empty, which keeps probes short.
pub const fn count_buckets(names: usize) -> usize {
    names + names / 2 + 1
}

/// Fills the hash table. An own name comes before an included one that is spelled the same.
pub const fn buckets<const N: usize>(
    sorted: &[&Entry],
    aliases: &[(&str, i32)],
    success: Success,
) -> [u16; N] {
    let mut buckets = [EMPTY; N];
    let any_included = add_names(&mut buckets, sorted, aliases, false);

    // `Domain::NAME` would be the variant, and not the constant. A success has no constant to lose.
    let mut entries = sorted;
    while let [entry, rest @ ..] = entries {
        if let Err(code) = free_bucket(&buckets, sorted, aliases, entry.variant)
            && !success.contains(code)
        {
            let message =
                "` is spelled like a vendor's name and would hide its constant: rename it";
            mistake(&["the variant `", entry.variant, message]);
        }
        entries = rest;
    }

    if any_included {
        add_names(&mut buckets, sorted, aliases, true);
    }
    buckets
}

/// Adds the names of either the included rows or the own rows. Tells whether it passed over any row.
const fn add_names(
    buckets: &mut [u16],
    sorted: &[&Entry],
    aliases: &[(&str, i32)],
    included: bool,
) -> bool {
    let (mut rank, mut next_alias, mut passed_over) = (0, sorted.len(), false);
    while rank < sorted.len() {
        let entry = sorted[rank];
        let end_of_aliases = next_alias + entry.aliases.len();
        if entry.is_included() == included {
            let (mut number, mut name) = (rank, entry.name);
            loop {
                match free_bucket(buckets, sorted, aliases, name) {
                    Ok(bucket) => buckets[bucket] = number as u16,
                    Err(_) if included => {}
                    Err(_) => mistake(&["the name `", name, "` ", rules::SAME_NAME]),
                }
                if next_alias == end_of_aliases {
                    break;
                }
                (number, name) = (next_alias, aliases[next_alias - sorted.len()].0);
                next_alias += 1;
            }
        } else {
            passed_over = true;
        }
        (rank, next_alias) = (rank + 1, end_of_aliases);
    }
    passed_over
}

/// The name that a bucket's number stands for, and its code.
const fn numbered<'a>(
    sorted: &[&Entry],
    aliases: &[(&'a str, i32)],
    number: usize,
) -> (&'a str, i32) {
    match number.checked_sub(sorted.len()) {
        Some(alias) => aliases[alias],
        None => (sorted[number].name, sorted[number].code),
    }
}

/// Gives the free bucket where `name` belongs, or fails with its code if it is in the table already.
const fn free_bucket(
    buckets: &[u16],
    sorted: &[&Entry],
    aliases: &[(&str, i32)],
    name: &str,
) -> Result<usize, i32> {
    let mut bucket = home_bucket(name, buckets.len());
    while buckets[bucket] != EMPTY {
        let (taken, code) = numbered(sorted, aliases, buckets[bucket] as usize);
        if same(taken.as_bytes(), name.as_bytes()) {
            return Err(code);
        }
        bucket = (bucket + 1) % buckets.len();
    }
    Ok(bucket)
}
