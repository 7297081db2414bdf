//! Turns C names into Rust names.

use std::collections::HashMap;

use heck::ToUpperCamelCase;

use crate::vocabulary::words;
use retcode::{__siblings::rules::MAX_NAME_LEN, Domain as _, catalog};
use retcode_decoder::Row;

/// The words that no edition of Rust allows as the name of a constant.
const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

pub fn camel_case(words: &[String]) -> String {
    let name = words.join("_").to_upper_camel_case();
    // Clippy takes `IO`, from `I_O`, for an acronym.
    if name.bytes().all(|byte| byte.is_ascii_uppercase()) {
        name.to_upper_camel_case()
    } else {
        name
    }
}

/// The name of a domain's enum.
pub fn type_name(domain: &str) -> String {
    let name = camel_case(&words(domain));
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !is_keyword(&name) {
        name
    } else {
        format!("Domain{name}")
    }
}

/// Each domain of the catalog, and the name of its Rust type.
pub fn catalog_types() -> impl Iterator<Item = (&'static str, &'static str)> {
    macro_rules! types {
        ($($feature:literal $module:ident::{$($Domain:ident $(: $Counting:ident)?),+};)+) => {
            [$($((catalog::$Domain::table().name(), stringify!($Domain)),)+)+]
        };
    }
    retcode::__catalog!(types).into_iter()
}

/// Changes each name that Rust cannot spell, and gives the old and the new spellings.
///
/// A raw identifier would not do: its `r#` would be printed as part of the name.
pub fn respell(rows: &mut [Row]) -> Vec<(String, String)> {
    let mut taken = Taken::new(rows);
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
            let new = taken.claim_numbered(&new);
            changes.push((std::mem::replace(name, new.clone()), new));
        }
    }
    changes
}

/// The names that are in use, each with the last number that was put after it.
pub struct Taken(HashMap<String, usize>);

impl Taken {
    /// Starts with the vendor's names.
    pub fn new(rows: &[Row]) -> Self {
        Self(
            rows.iter()
                .flat_map(Row::names)
                .map(|name| (name.into(), 1))
                .collect(),
        )
    }

    /// Takes `name`, and gives whether it was free.
    pub fn claim(&mut self, name: &str) -> bool {
        !self.0.contains_key(name) && self.0.insert(name.into(), 1).is_none()
    }

    /// Takes `stem`. If that is in use, it takes `stem` followed by the lowest number that is free.
    pub fn claim_numbered(&mut self, stem: &str) -> String {
        let mut name = stem.to_owned();
        while !self.claim(&name) {
            let number = self.0.entry(stem.into()).or_default();
            *number += 1;
            // Leaves room for the number.
            name = format!("{stem:.*}{number}", MAX_NAME_LEN - 8);
        }
        name
    }
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}
