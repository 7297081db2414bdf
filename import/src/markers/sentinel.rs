//! Tells codes from the names that only count them, bound them, or set the size of their enum.
//!
//! Both the name and the value must suggest a sentinel, since `CL_INVALID_BUFFER_SIZE` and
//! `MPI_ERR_COUNT` are real codes. In doubt a name stays, since `--exclude` can remove it.

use std::collections::{HashMap, HashSet};

use crate::declaration::words;
use crate::import::evaluate::Code;
use crate::import::vocabulary::{is_generic, is_in};

const COUNTING: &[&str] = &[
    "cnt", "count", "dim", "last", "max", "maximum", "num", "number", "sentinel", "total",
];
const SIZING: &[&str] = &[
    "32bit", "dummy", "ensure", "enum", "force", "force32", "max", "maximum", "pad", "padding",
    "reserved", "sentinel", "size",
];

/// Those of [`SIZING`] that real codes have too, as in `ACME_ERR_SIZE`.
const ALSO_IN_CODES: &[&str] = &["pad", "padding", "size"];

/// For each of `codes`, the reason to leave it out, if there is one.
pub fn find(codes: &[Code]) -> Vec<Option<&'static str>> {
    let names: Vec<_> = codes.iter().map(|code| words(code.name.text)).collect();
    let common = common_words(&names);
    let values: HashSet<_> = codes.iter().map(|code| code.value).collect();
    let fixes_size = |at: usize| {
        let Code {
            value, has_minus, ..
        } = codes[at];
        let is_all_ones = matches!(value, 0x7fff | 0xffff | i32::MAX) || value == -1 && !has_minus;
        let is_sizing = |word: &str| {
            // A macro has no enum to widen, and a code has neighbours.
            let may_be_code = codes[at].name.is_macro || values.contains(&(value - 1));
            SIZING.contains(&word) && !(may_be_code && ALSO_IN_CODES.contains(&word))
        };
        is_all_ones && names[at].iter().any(|word| is_sizing(word))
    };
    let counts = |at: usize| says_only_count(&names[at], &common);

    let plain = (0..codes.len()).filter(|&at| !fixes_size(at) && !counts(at));
    let plain: Vec<_> = plain.map(|at| codes[at].value).collect();
    let (lowest, highest) = (plain.iter().min(), plain.iter().max());
    let is_outermost = |value| match lowest.zip(highest) {
        Some((&lowest, &highest)) => value <= lowest || value >= highest,
        None => false,
    };
    // A later member replaces an earlier one in the map, which leaves each enum's last.
    let last_members: HashMap<_, _> = (0..codes.len())
        .filter(|&at| !fixes_size(at))
        .filter_map(|at| Some((codes[at].name.member_of?, at)))
        .collect();
    let all_names: HashSet<_> = codes.iter().map(|code| code.name.text).collect();
    let is_bound = |at: usize| {
        let Code { name, value, .. } = codes[at];
        is_outermost(value)
            || name
                .member_of
                .is_some_and(|index| last_members.get(&index) == Some(&at))
            || name.terms().any(|term| all_names.contains(term)) && name.terms().count() == 1
    };
    let operands: HashSet<_> = codes
        .iter()
        .filter(|code| code.name.terms().count() > 1)
        .flat_map(|code| code.name.terms())
        .collect();

    let reason = |(at, code): (usize, &Code)| {
        let is_base = names[at].last().is_some_and(|word| word == "base");
        if fixes_size(at) {
            Some("a sentinel that sets the size of the enum")
        } else if counts(at) && is_bound(at) {
            Some("a sentinel that counts or bounds the codes")
        } else if is_base && operands.contains(code.name.text) {
            Some("the base that other codes count from")
        } else {
            None
        }
    };
    codes.iter().enumerate().map(reason).collect()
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

/// Whether a name has a word such as "count", and otherwise only the prefix and generic words.
///
/// That is true of `NUM_ACME_ERRORS`, and of `CURL_LAST` among `CURLE_` names. It is not true of
/// `ACME_BAD_COUNT`.
pub fn says_only_count(name: &[String], common: &[&str]) -> bool {
    let is_counting = |word: &String| COUNTING.contains(&word.as_str());
    let is_prefix = |word: &String| common.iter().any(|common| common.starts_with(word));
    name.iter().any(is_counting)
        && name
            .iter()
            .all(|word| is_counting(word) || is_generic(word) || is_prefix(word))
}

/// Whether a name may measure something about codes, as `TLS_ERRCODE_MAX` and `ERROR_TEXT_LEN` do.
pub fn measures(name: &[String]) -> bool {
    name.split_last().is_some_and(|(last, rest)| {
        (COUNTING.contains(&last.as_str()) || is_in("len length size", last))
            && rest.iter().any(|word| is_generic(word))
    })
}
