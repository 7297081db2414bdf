//! Chooses a variant for each row: the vendor's name in CamelCase. The vendor's prefix and a
//! leading "error" or "status" are dropped, as long as what remains is a distinct identifier.

use std::collections::BTreeMap;

use super::names::{Taken, camel_case};
use crate::vocabulary::words;
use retcode_decoder::Row;

/// Words that say only that a name is a code, and Windows' letters for its severity.
const FILLERS: &[&str] = &[
    "e", "err", "error", "f", "rc", "result", "ret", "s", "status", "w",
];

/// Words that are part of the meaning, even if every name has them.
const NEGATIONS: &[&str] = &["bad", "invalid", "no", "not", "unknown"];

/// One variant for each row. All are valid, distinct, and unlike any of the vendor's names.
pub fn choose(rows: &[Row]) -> Vec<String> {
    choose_with_prefix_of(rows, rows)
}

/// As [`choose`], but the vendor's prefix is the one that the names of `family` share.
pub fn choose_with_prefix_of(rows: &[Row], family: &[Row]) -> Vec<String> {
    let mut taken = Taken::new(rows);
    for reserved in ["Primitive", "Self"] {
        taken.claim(reserved);
    }

    let mut variants: Vec<Option<String>> = rows
        .iter()
        .map(|row| row.variant.clone())
        .map(|given| given.filter(|given| is_camel_case(given) && taken.claim(given)))
        .collect();

    let (names, family) = (names_in_words(rows), names_in_words(family));
    let prefix = vendor_prefix(&family);
    let mut open: Vec<_> = (0..rows.len())
        .filter(|&at| variants[at].is_none())
        .map(|at| (at, candidates(&names[at], &prefix)))
        .collect();
    // `VK_TIMEOUT` gets `Timeout` before `VK_ERROR_TIMEOUT`, which can be `ErrorTimeout`.
    open.sort_by_key(|(_, candidates)| candidates.len());

    for (at, candidates) in open {
        let free = candidates.iter().find(|name| taken.claim(name)).cloned();
        variants[at] = free.or_else(|| Some(taken.claim_numbered(&candidates[0])));
    }
    variants.into_iter().flatten().collect()
}

/// Whether Clippy may object that the variants repeat their enum's name, or a word at either end.
pub fn are_repetitive(variants: &[String], type_name: &str) -> bool {
    let all_share = |word: fn(&str) -> Option<&str>| {
        variants.len() > 2
            && variants
                .windows(2)
                .all(|pair| word(&pair[0]) == word(&pair[1]))
    };
    let repeats_type = |name: &String| name.starts_with(type_name) || name.ends_with(type_name);
    variants.iter().any(repeats_type)
        || all_share(|name| {
            name.get(..=name[1..].bytes().take_while(u8::is_ascii_lowercase).count())
        })
        || all_share(|name| name.get(name.rfind(char::is_uppercase)?..))
}

/// The words of each row's name, without the vendor's prefix.
pub fn words_after_prefix(rows: &[Row]) -> Vec<Vec<String>> {
    let names = names_in_words(rows);
    let prefix = vendor_prefix(&names);
    let rest = |name: &Vec<String>| name[prefix_len(name, &prefix)..].to_vec();
    names.iter().map(rest).collect()
}

fn names_in_words(rows: &[Row]) -> Vec<Vec<String>> {
    rows.iter().map(|row| words(&row.name)).collect()
}

/// How many words of the prefix a name starts with.
fn prefix_len(name: &[String], prefix: &[&str]) -> usize {
    name.iter().zip(prefix).take_while(|(a, b)| a == b).count()
}

/// The word that most names start with, followed by the words that all of those names share.
fn vendor_prefix(names: &[Vec<String>]) -> Vec<&str> {
    let mut counts = BTreeMap::new();
    for first in names.iter().filter_map(|name| name.first()) {
        *counts.entry(first).or_insert(0) += 1;
    }
    let Some((first, count)) = counts.into_iter().find(|(_, n)| 2 * n > names.len()) else {
        return Vec::new();
    };
    let family: Vec<_> = names.iter().filter(|n| n.first() == Some(first)).collect();
    let shared = |&(at, word): &(usize, &String)| {
        !NEGATIONS.contains(&word.as_str())
            && (at == 0 || count > 1)
            && family.iter().all(|name| name.get(at) == Some(word))
    };
    let prefix = family[0].iter().enumerate().take_while(shared);
    prefix.map(|(_, word)| word.as_str()).collect()
}

/// The variants that would suit a name, shortest first. There is at least one.
fn candidates(name: &[String], prefix: &[&str]) -> Vec<String> {
    let prefix_len = prefix_len(name, prefix);
    let is_filler = |word: &&String| FILLERS.contains(&word.as_str());
    let fillers = name[prefix_len..].iter().take_while(is_filler).count();

    let mut candidates: Vec<String> = (0..=prefix_len + fillers)
        .rev()
        .map(|skipped| camel_case(&name[skipped..]))
        .filter(|candidate| is_camel_case(candidate))
        .collect();
    // A name such as `BadValue` is its own variant, and one such as `_404` has none.
    candidates.push(match candidates.first() {
        Some(shortest) => format!("{shortest}Code"),
        None => format!("Code{}", camel_case(name)),
    });
    candidates
}

fn is_camel_case(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
