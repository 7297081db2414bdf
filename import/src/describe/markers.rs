//! Finds the names that only lay out the codes: counts, sizes, bases, masks and the ends of ranges.
//!
//! Both the words and the value must suggest a marker, since `CL_INVALID_BUFFER_SIZE` and
//! `MPI_ERR_COUNT` are real codes. In doubt a name stays, since `--exclude` can remove it.

use std::collections::{HashMap, HashSet};

use super::operands::{Operands, is_computed};
use crate::evaluate::code::Code;
use crate::parse::header::Header;
use crate::vocabulary::{is_generic, is_in, is_success, words};

const COUNTING: &str = "cnt count dim last max maximum num number sentinel total";
const SIZING: &str = "32bit dummy ensure enum force force32 max maximum reserved sentinel";
/// Words for what codes are computed from.
const PARTS: &str = "base bit category class facility flag group grp mask module msk offset pos position \
    shift space start";
/// Words that end the name of a range, or of one of its ends.
const RANGES: &str =
    "base begin end first group grp last limit mask max min offset range space start";
/// Words that name one end of a range, and words for those to whom a vendor leaves a range.
const ENDS: &str = "base begin end first last limit max min start stop";
const OWNERS: &str = "app application custom defined reserved specific user vendor";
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
    let common = common_words(&names);
    let own: Vec<_> = names.iter().map(|name| own_words(name, &common)).collect();
    let operands = Operands::new(codes, header);
    let (mut values, mut round_endings) = (HashMap::new(), HashMap::new());
    for (code, own) in codes.iter().zip(&own) {
        *values.entry(code.value).or_insert(0) += 1;
        *round_endings.entry(own.last()).or_insert(0) +=
            usize::from(is_round(code.value) && !own.iter().any(|word| is_in(COMPLAINTS, word)));
    }
    let has = |value: i32, step| values.contains_key(&value.wrapping_add(step));

    let fixes_size = |at: usize| {
        let Code {
            name,
            value,
            has_minus,
            ..
        } = codes[at];
        // A macro has no enum to widen, and a code such as `ACME_ERR_SIZE` has neighbours.
        let is_sizing = |word: &String| {
            is_in(SIZING, word)
                || is_in("pad padding size", word) && !name.is_macro && !has(value, -1)
        };
        (matches!(value, 0x7fff | 0xffff | i32::MAX) || value == -1 && !has_minus)
            && names[at].iter().any(is_sizing)
    };
    // That is true of `NUM_ACME_ERRORS`, and of `CURL_LAST` among `CURLE_` names.
    let only_counts = |at: usize| {
        let is_prefix = |word: &String| common.iter().any(|common| common.starts_with(word));
        let says_no_more =
            |word: &String| is_in(COUNTING, word) || is_generic(word) || is_prefix(word);
        names[at].iter().any(|word| is_in(COUNTING, word)) && names[at].iter().all(says_no_more)
            || matches!(own[at][..], ["min" | "minimum"])
    };
    let plain = (0..codes.len()).filter(|&at| !fixes_size(at) && !only_counts(at));
    let plain = plain.map(|at| codes[at].value);
    let (lowest, highest) = (plain.clone().min(), plain.max());
    let all_names: HashSet<_> = codes.iter().map(|code| code.name.text).collect();

    // If one member of an enum is a field of other codes, the enum lists that field's values.
    let enums_with = |test: &dyn Fn(&str) -> bool| -> HashSet<usize> {
        let members = codes.iter().filter(|code| test(code.name.text));
        members.filter_map(|code| code.name.member_of).collect()
    };
    let field_enums = &enums_with(&|name| operands.shifted.contains(name))
        - &enums_with(&|name| is_success(name) || operands.shifting.contains(name));

    let verdict = |(at, code): (usize, &Code)| {
        let (own, name, value) = (&own[at][..], code.name, code.value);
        let says = |list| own.iter().any(|word| is_in(list, word));
        let ends_in = |list| own.last().is_some_and(|last| is_in(list, last));
        let follows = has(value, -value.signum());
        let users = operands.users.get(name.text).copied().unwrap_or(0);
        let is_landmark = is_round(value) && value != 0;
        // Where each code is the one before it plus 1, every code is computed from.
        let is_in_chain = follows && is_computed(code) && values[&value] == 1;
        let says_part =
            ends_in(PARTS) && !is_in_chain || own.iter().any(|word| word.ends_with("base"));
        let goes_on = |next: &Code| {
            next.name.member_of == name.member_of && next.value == value.wrapping_add(1)
        };
        let is_bound = lowest.is_some_and(|lowest| value <= lowest)
            || highest.is_some_and(|highest| value >= highest)
            || name.member_of.is_some() && !codes.get(at + 1).is_some_and(goes_on)
            || name.terms().count() == 1 && name.terms().all(|term| all_names.contains(term));

        if fixes_size(at) {
            Verdict::Marker("a sentinel that sets the size of the enum")
        } else if only_counts(at) && is_bound {
            Verdict::Marker("a sentinel that counts or bounds the codes")
        } else if users > 0 && ends_in("base") {
            Verdict::Marker("other codes are computed from it")
        } else if is_success(name.text) || says(COMPLAINTS) || ends_in("general generic") {
            Verdict::Code
        } else if operands.shifted.contains(name.text)
            || name
                .member_of
                .is_some_and(|index| field_enums.contains(&index))
            || users > 0 && says_part
            || users > 1 && is_landmark
            || operands.added_to.contains(name.text) && ends_in("base offset start")
        {
            Verdict::Marker("other codes are computed from it")
        } else if ends_in("mask msk") && is_mask(value) && !has(value, -1) && !has(value, 1) {
            Verdict::Marker("a mask")
        } else if is_round(value)
            && (ends_in("base") || ends_in(RANGES) && round_endings[&own.last()] >= 3)
            || says(OWNERS) && says(ENDS) && !follows
        {
            Verdict::Marker("it marks a range of codes")
        } else if ends_in(RANGES) && (is_round(value) || values[&value] > 1)
            || users > 0 && is_landmark
        {
            Verdict::Doubtful
        } else {
            Verdict::Code
        }
    };
    codes.iter().enumerate().map(verdict).collect()
}

/// The vendor's prefix: the words that most names have, not counting the last word of each.
pub fn common_words(names: &[Vec<String>]) -> Vec<&str> {
    let mut counts = HashMap::new();
    for (_, prefix) in names.iter().filter_map(|name| name.split_last()) {
        for word in prefix {
            *counts.entry(word.as_str()).or_insert(0) += 1;
        }
    }
    counts.retain(|word, count| 2 * *count > names.len() && !matches!(*word, "bad" | "invalid"));
    counts.into_keys().collect()
}

/// The words that set a name apart from the other codes.
pub fn own_words<'a>(name: &'a [String], common: &[&str]) -> Vec<&'a str> {
    let words = name.iter().map(String::as_str);
    let mut own: Vec<_> = words
        .filter(|word| !common.contains(word) && !is_generic(word))
        .collect();
    // A base may be called `_BASE_NUM`.
    while own.pop_if(|word| is_in("id num number", word)).is_some() {}
    own
}

/// Whether a range of codes is likely to start or end at this value.
fn is_round(value: i32) -> bool {
    let size = value.unsigned_abs();
    matches!(size % 0x100, 0 | 0xff) || matches!(size % 100, 0 | 99)
}

/// Whether the bits that are set are four or more, and all in a row.
fn is_mask(value: i32) -> bool {
    let bits = value.cast_unsigned();
    bits.count_ones() >= 4 && bits.count_ones() + bits.leading_zeros() + bits.trailing_zeros() == 32
}
