//! Collects the rows of a declaration, and checks them and the header against the rules.

use super::bytes::same;
use super::mistake::{mistake, number};
use crate::Kind;
use crate::table::declaration::{Entry, Header};
use crate::table::rules;

/// An identifier without the `r#` that lets it be a keyword.
pub const fn unraw(identifier: &str) -> &str {
    match identifier.as_bytes() {
        [b'r', b'#', ..] => identifier.split_at(2).1,
        _ => identifier,
    }
}

/// Fills an array until the real entries are stored.
pub(super) const BLANK: &Entry = &Entry {
    code: 0,
    variant: "",
    name: "",
    aliases: &[],
    kind: Kind::Other,
    doc_lines: &[],
};

/// Counts the rows that no `#[cfg]` has turned off. Each row is a slice of one entry or of none.
pub const fn count_enabled(mut rows: &[&[Entry]]) -> usize {
    let mut count = 0;
    while let [row, rest @ ..] = rows {
        count += row.len();
        rows = rest;
    }
    assert!(count > 0, "a domain needs at least one row");
    count
}

/// The rows that no `#[cfg]` has turned off, checked against the header.
pub const fn enabled<const N: usize>(
    header: &Header,
    mut rows: &'static [&'static [Entry]],
) -> [&'static Entry; N] {
    check_header(header);
    let mut entries = [BLANK; N];
    let mut count = 0;
    while let [row, rest @ ..] = rows {
        if let [entry] = row {
            let (success, counts) = (header.success, header.counts);
            if let Err(message) = rules::row(entry.name, entry.code, entry.kind, success, counts) {
                mistake(&["`", entry.name, "` ", message]);
            }
            if entry.variant.len() == 9 && same(entry.variant.as_bytes(), b"Primitive") {
                mistake(&["num_enum reserves the variant name `Primitive`: choose another"]);
            }
            entries[count] = entry;
            count += 1;
        }
        rows = rest;
    }
    entries
}

const fn check_header(header: &Header) {
    if let Err(message) = rules::domain_name(header.name) {
        mistake(&["\"", header.name, "\" ", message]);
    }
    if let Err(message) = rules::success(header.success, header.counts) {
        mistake(&[message]);
    }
    if let Some(docs) = header.docs
        && let Err(message) = rules::docs(docs)
    {
        mistake(&[message]);
    }
    let mut masks = header.masks;
    while let [earlier @ .., mask] = masks {
        if let Err(message) = rules::mask(*mask, earlier) {
            mistake(&["the mask ", number(*mask, &mut [0; 19]), " ", message]);
        }
        masks = earlier;
    }
}
