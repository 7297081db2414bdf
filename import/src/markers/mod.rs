//! Finds the names that lay out the ranges of codes: bases, masks, shifts and bounds.
//!
//! A name is left out only if both its words and its value suggest a marker.

mod operands;
mod ranges;
mod sentinel;

use std::collections::{HashMap, HashSet};

use super::evaluate::Code;
use super::header::{Header, Name};
use super::vocabulary::{is_generic, is_in, is_success};
use crate::declaration::words;
use operands::Operands;
use ranges::{OPENING, OWNERS, RANGES, RangeEnds, is_round};

pub use operands::is_computed;
pub use sentinel::find as sentinels;

/// Words for what codes are computed from.
const PARTS: &str = "base bit category class facility flag group grp mask module msk offset pos position \
    shift space start";
/// Words that make a name a complaint, as in `NOT_ENOUGH_SPACE` or `BAD_MASK`.
const COMPLAINTS: &str =
    "bad fail failed failure illegal insufficient invalid no not out too unknown wrong";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Code,
    /// It may be a marker or a code. It stays, but a row with another name is not named after it.
    Doubtful,
    /// It is a marker, for this reason.
    Marker(&'static str),
}

/// The verdict on each of `codes`.
pub fn judge(codes: &[Code], header: &Header) -> Vec<Verdict> {
    let names: Vec<_> = codes.iter().map(|code| words(code.name.text)).collect();
    let common = sentinel::common_words(&names);
    let own: Vec<_> = names.iter().map(|name| own_words(name, &common)).collect();
    let operands = Operands::new(codes, header);
    let mut values = HashMap::new();
    for code in codes {
        *values.entry(code.value).or_insert(0) += 1;
    }
    let extremes = [values.keys().min(), values.keys().max()];

    let is_surely_code = |at: usize| {
        is_success(codes[at].name.text)
            || own[at].iter().any(|word| is_in(COMPLAINTS, word))
            || matches!(own[at][..], [.., "general" | "generic"])
    };
    let range_ends = RangeEnds::new(
        (0..codes.len())
            .filter(|&at| !is_surely_code(at))
            .map(|at| (&own[at][..], codes[at].value)),
    );

    // If one member of an enum is a field of other codes, the enum lists that field's values.
    let enums_with = |test: &dyn Fn(&str) -> bool| -> HashSet<usize> {
        let members = codes.iter().filter(|code| test(code.name.text));
        members.filter_map(|code| code.name.member_of).collect()
    };
    let field_enums = &enums_with(&|name| operands.shifted.contains(name))
        - &enums_with(&|name| is_success(name) || operands.shifting.contains(name));

    // A count or a length is positive even where the codes are negative.
    let positive: Vec<_> = (0..codes.len()).filter(|&at| codes[at].value > 0).collect();
    let only_measures_are_positive = positive.iter().all(|&at| sentinel::measures(&names[at]))
        && positive.len() < values.keys().filter(|&&value| value < 0).count();

    let verdict = |(at, Code { name, value, .. }): (usize, &Code)| {
        let own = &own[at][..];
        let ends_in = |list| own.last().is_some_and(|last| is_in(list, last));
        let follows = values.contains_key(&value.wrapping_sub(value.signum()));
        let has_neighbour = [-1, 1]
            .iter()
            .any(|&by| values.contains_key(&value.wrapping_add(by)));
        let users = operands.users.get(name.text).copied().unwrap_or(0);
        // Where each code is the one before it plus 1, every code is computed from.
        let is_in_chain = follows && is_computed(&codes[at]) && values[value] == 1;
        let says_part =
            ends_in(PARTS) && !is_in_chain || own.iter().any(|word| word.ends_with("base"));
        let is_extreme = extremes.contains(&Some(value));
        let is_bound = matches!(
            own,
            ["min" | "minimum"] | ["last" | "max", "plus", "1" | "one"] | ["t", "last" | "max"]
        );

        if is_surely_code(at) {
            Verdict::Code
        } else if operands.shifted.contains(name.text)
            || name
                .member_of
                .is_some_and(|index| field_enums.contains(&index))
            || users > 0 && says_part
            || operands.added_to.contains(name.text) && ends_in("base offset start")
            || users > 1 && is_round(*value) && *value != 0
        {
            Verdict::Marker("other codes are computed from it")
        } else if ends_in("mask msk") && is_mask(*value) && !has_neighbour || clears_a_flag(name) {
            Verdict::Marker("a mask")
        } else if sentinel::says_only_count(&names[at], &common) && ends_a_run(codes, at)
            || is_bound && is_extreme
        {
            Verdict::Marker("a sentinel that counts or bounds the codes")
        } else if *value > 0 && only_measures_are_positive {
            Verdict::Marker("a count or a length, since the codes are negative")
        } else if range_ends.contains(own, *value)
            || matches!(own, [.., owner, _] if is_in(OWNERS, owner)) && ends_in(OPENING) && !follows
        {
            Verdict::Marker("it marks a range of codes")
        } else if ends_in(RANGES) && (is_round(*value) || values[value] > 1)
            || users > 0 && is_round(*value) && *value != 0
            || matches!(own, ["reserved" | "specific"]) && is_extreme
            || matches!(own, [word] if OWNERS.split(' ').any(|owner| word.ends_with(owner)))
                && is_extreme
                && !has_neighbour
        {
            Verdict::Doubtful
        } else {
            Verdict::Code
        }
    };
    codes.iter().enumerate().map(verdict).collect()
}

/// The words that set a name apart from the other codes.
fn own_words<'a>(name: &'a [String], common: &[&str]) -> Vec<&'a str> {
    let words = name.iter().map(String::as_str);
    let mut own: Vec<_> = words
        .filter(|word| !common.contains(word) && !is_generic(word))
        .collect();
    // In `ACME_ERR_E`, the letter does not stand for "error".
    if own.is_empty() && name.last().is_some_and(|last| last == "e") {
        own.push("e");
    }
    // Nordic's bases end in `_BASE_NUM`.
    while own.pop_if(|word| is_in("id num number", word)).is_some() {}
    own
}

/// Whether a definition starts as in `~ACME_WARNING_BIT`.
fn clears_a_flag(name: &Name) -> bool {
    let mut terms = name.terms();
    let flag = (terms.next() == Some("~")).then(|| terms.next()).flatten();
    flag.and_then(|flag| words(flag).pop())
        .is_some_and(|last| is_in(PARTS, &last))
}

/// Whether an enumerator has the value that follows from its position, and the next one jumps away.
fn ends_a_run(codes: &[Code], at: usize) -> bool {
    let Code { name, value, .. } = codes[at];
    let jumps =
        |next: &Code| next.name.member_of == name.member_of && next.value != value.wrapping_add(1);
    name.member_of.is_some() && name.definition.is_none() && codes.get(at + 1).is_some_and(jumps)
}

/// Whether the bits that are set are four or more, and all in a row.
fn is_mask(value: i32) -> bool {
    let bits = value.cast_unsigned();
    bits.count_ones() >= 4 && bits.count_ones() + bits.leading_zeros() + bits.trailing_zeros() == 32
}
