//! Builds the index of names, and refuses a name that is used twice.

use super::{Entry, bytes::same, mistake::mistake};
use crate::Success;
use crate::table::name_index::{EMPTY, home_slot};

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
            all[count] = (alias, entry.code());
            count += 1;
            aliases = rest;
        }
        entries = rest;
    }
    all
}

/// Leaves a third of the slots empty, which keeps probes short.
pub const fn count_slots(names: usize) -> usize {
    names + names / 2 + 1
}

pub const fn slots<const N: usize>(
    sorted: &[&Entry],
    aliases: &[(&str, i32)],
    success: Success,
) -> [u16; N] {
    let mut slots = [EMPTY; N];
    let mut number = 0;
    while number < sorted.len() + aliases.len() {
        let (name, _) = numbered(sorted, aliases, number);
        match free_slot(&slots, sorted, aliases, name) {
            Ok(slot) => slots[slot] = number as u16,
            Err(_) => mistake(&["the name `", name, "` is listed twice"]),
        }
        number += 1;
    }

    // `Domain::NAME` would be the variant. Only a success has no constant to lose.
    let mut entries = sorted;
    while let [entry, rest @ ..] = entries {
        if let Err(code) = free_slot(&slots, sorted, aliases, entry.variant)
            && !success.contains(code)
        {
            let fault = "` is spelled like a vendor's name and would hide its constant: rename it";
            mistake(&["the variant `", entry.variant, fault]);
        }
        entries = rest;
    }
    slots
}

/// The name that a slot's number stands for, and its code.
const fn numbered<'a>(
    sorted: &[&Entry],
    aliases: &[(&'a str, i32)],
    number: usize,
) -> (&'a str, i32) {
    match number.checked_sub(sorted.len()) {
        Some(alias) => aliases[alias],
        None => (sorted[number].name, sorted[number].code()),
    }
}

/// Where `name` belongs, or its code if it is there already.
const fn free_slot(
    slots: &[u16],
    sorted: &[&Entry],
    aliases: &[(&str, i32)],
    name: &str,
) -> Result<usize, i32> {
    let mut slot = home_slot(name, slots.len());
    while slots[slot] != EMPTY {
        let (taken, code) = numbered(sorted, aliases, slots[slot] as usize);
        if same(taken.as_bytes(), name.as_bytes()) {
            return Err(code);
        }
        slot = (slot + 1) % slots.len();
    }
    Ok(slot)
}
