//! Makes rows of the names that have values: drops those that are no codes, and groups the rest.

use std::collections::{HashMap, HashSet};

use retcode::{Kind, Notation, Success};

use super::markers::{self, Verdict};
use super::operands::is_computed;
use crate::evaluate::code::Code;
use crate::parse::header::Header;
use crate::vocabulary::{is_landmark, is_success};
use crate::write::names::respell;
use retcode_decoder::Row;

/// Drops the markers from `codes`, with a note on each, and gives the names that may yet be markers.
///
/// A name for which `is_kept` holds is a code, whatever it looks like.
pub fn drop_markers<'a>(
    codes: &mut Vec<Code<'a>>,
    header: &Header,
    is_kept: impl Fn(&str) -> bool,
    notes: &mut Vec<String>,
) -> HashSet<&'a str> {
    let (mut verdicts, mut doubtful) = (markers::judge(codes, header).into_iter(), HashSet::new());
    codes.retain(
        |Code {
             name, value, kind, ..
         }| {
            let (name, is_kept) = (name.text, kind.is_some() || is_kept(name.text));
            match verdicts.next() {
            None | Some(Verdict::Code) => return true,
            _ if is_kept => {}
            Some(Verdict::Marker(reason)) => {
                notes.push(format!("left out {name} ({value}): {reason}"));
                return false;
            }
            Some(Verdict::Doubtful) => notes.push(format!(
                "kept {name} ({value}), which may only mark a range: if so, pass --exclude {name}"
            )),
        }
            doubtful.insert(name);
            true
        },
    );
    doubtful
}

/// One row for each value, in the header's order.
pub fn rows(
    codes: &[Code],
    doubtful: &HashSet<&str>,
    success: Success,
    notes: &mut Vec<String>,
) -> Vec<Row> {
    let mut groups = group(codes, success);
    for group in &mut groups {
        put_current_name_first(group, doubtful);
    }
    let mut rows: Vec<_> = groups.iter().map(|group| row(group, success)).collect();
    for (old, new) in respell(&mut rows) {
        notes.push(format!("renamed {old} to {new}: Rust cannot spell it"));
    }
    rows
}

/// The codes of each value. The first in a group is the first that is not defined as another.
fn group<'a>(codes: &'a [Code<'a>], success: Success) -> Vec<Vec<&'a Code<'a>>> {
    let mut groups: Vec<Vec<&Code>> = Vec::new();
    let mut indexes = HashMap::new();
    for code in codes {
        let index = *indexes.entry(code.value).or_insert(groups.len());
        groups.resize_with(indexes.len(), Vec::new);
        groups[index].push(code);
    }
    // `retcode list --c` has put the names in their order already.
    for group in groups.iter_mut().filter(|group| group[0].kind.is_none()) {
        let names: HashSet<_> = group.iter().map(|code| code.name.text).collect();
        let worked = success.contains(group[0].value);
        group.sort_by_cached_key(|Code { name, .. }| {
            let is_alias = name.terms().any(|term| names.contains(term));
            let is_lesser = is_landmark(name.text) || worked && !is_success(name.text);
            (is_alias, is_lesser)
        });
    }
    groups
}

/// Puts the ordinary names first, then the deprecated ones, and last those that may be markers.
fn put_current_name_first(group: &mut [&Code], doubtful: &HashSet<&str>) {
    let computed = group.iter().filter(|code| is_computed(code));
    let operands: HashSet<_> = computed.flat_map(|code| code.name.terms()).collect();
    group.sort_by_cached_key(|code| {
        let name = code.name.text;
        let is_marker = doubtful.contains(name) || operands.contains(name) && !is_success(name);
        code.kind
            .is_none()
            .then_some((is_marker, code.is_deprecated))
    });
}

fn row(group: &[&Code], success: Success) -> Row {
    let listed = group[0].kind.filter(|&kind| kind != Kind::Success);
    let kind = match success.contains(group[0].value) {
        true => Kind::Success,
        false => listed.unwrap_or(Kind::Other),
    };
    let mut row = Row::new(group[0].value, group[0].name.text, kind);
    row.aliases = group[1..]
        .iter()
        .map(|code| code.name.text.into())
        .collect();
    row.description = group.iter().find_map(|code| code.description.clone());
    row
}

/// Hexadecimal if most of the numbers in the header are. Zero is written `0` either way.
pub fn notation(codes: &[Code]) -> Notation {
    let written = |hex| {
        let codes = codes.iter().filter(|code| code.value != 0);
        codes.filter(|code| code.is_hex == Some(hex)).count()
    };
    if written(true) <= written(false) {
        Notation::Decimal
    } else if codes.iter().any(|code| code.value < 0 && code.has_minus) {
        Notation::SignedHex
    } else {
        Notation::Hex
    }
}
