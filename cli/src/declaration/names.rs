//! Turns C names into Rust names.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::table::{MAX_NAME_LEN, Row};

/// The words that no edition of Rust allows as the name of a constant.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// The words of a name, in lower case: `hipErrorNotReady` and `HIP_ERROR_NOT_READY` have the same.
pub(crate) fn words(name: &str) -> Vec<String> {
    let snake = name.to_snake_case();
    snake.split_terminator('_').map(String::from).collect()
}

/// The name of a domain's enum.
pub(super) fn type_name(domain: &str) -> String {
    let name = domain.to_upper_camel_case();
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !is_keyword(&name) {
        name
    } else {
        format!("Domain{name}")
    }
}

/// Changes each name that Rust cannot spell, and gives the old and the new spellings.
///
/// A raw identifier would not do: its `r#` would be printed as part of the name.
pub(crate) fn respell(rows: &mut [Row]) -> Vec<(String, String)> {
    let mut taken: HashSet<String> = rows.iter().flat_map(Row::names).map(Into::into).collect();
    let mut changes = Vec::new();
    for row in rows {
        for name in [&mut row.name].into_iter().chain(&mut row.aliases) {
            let mut new = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            if new == *name && !is_keyword(name) {
                continue;
            }
            if is_keyword(&new) {
                new.push('_');
            }
            if taken.contains(&new) {
                // Leaves room for the number.
                new.truncate(MAX_NAME_LEN - 8);
                new = numbered(&format!("{new}_"), changes.len() + 2, &taken);
            }
            taken.insert(new.clone());
            changes.push((std::mem::replace(name, new.clone()), new));
        }
    }
    changes
}

/// `stem` with the lowest number from `first` on that makes it a new name.
pub(super) fn numbered(stem: &str, first: usize, taken: &HashSet<String>) -> String {
    (first..)
        .map(|number| format!("{stem}{number}"))
        .find(|name| !taken.contains(name))
        .expect("there are more numbers than names")
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}
