//! Makes rows of the names that have values: drops those that are no codes, and groups the rest.

use std::collections::{HashMap, HashSet};

use retcode::{Kind, Notation, Success};

use super::evaluate::Code;
use super::header::Header;
use super::markers::{self, Verdict};
use super::vocabulary::{is_landmark, is_success};
use crate::declaration::{self, variants};
use crate::table::Row;

/// One row for each value, in the header's order, with a note on each name that is left out.
///
/// A name for which `is_kept` holds is a code, whatever it looks like.
pub fn rows(
    mut codes: Vec<Code>,
    header: &Header,
    success: Success,
    is_kept: impl Fn(&str) -> bool,
    notes: &mut Vec<String>,
) -> (Vec<Row>, Notation) {
    let is_kept = |code: &Code| code.kind.is_some() || is_kept(code.name.text);
    let left_out = |Code { name, value, .. }: &Code, reason| {
        format!("left out {} ({value}): {reason}", name.text)
    };

    let mut reasons = markers::sentinels(&codes).into_iter();
    codes.retain(|code| {
        let reason = reasons.next().flatten().filter(|_| !is_kept(code));
        notes.extend(reason.map(|reason| left_out(code, reason)));
        reason.is_none()
    });
    let mut groups = group(&codes, success);
    let mut draft: Vec<_> = groups.iter().map(|group| row(group, success)).collect();

    let (mut markers, mut doubtful) = (HashSet::new(), HashSet::new());
    for (code, verdict) in codes.iter().zip(markers::judge(&codes, header)) {
        let Code { name, value, .. } = code;
        match verdict {
            Verdict::Marker(reason) if !is_kept(code) => {
                notes.push(left_out(code, reason));
                markers.insert(name.text);
            }
            Verdict::Doubtful if !is_kept(code) => {
                notes.push(format!(
                    "kept {} ({value}), which may only mark a range: if so, pass --exclude {0}",
                    name.text
                ));
                doubtful.insert(name.text);
            }
            Verdict::Code => {}
            _ => _ = doubtful.insert(name.text),
        }
    }
    for group in &mut groups {
        group.retain(|code| !markers.contains(code.name.text));
        put_current_name_first(group, &doubtful);
    }
    groups.retain(|group| !group.is_empty());
    groups.sort_by_cached_key(|group| group.iter().map(|code| code.name.offset).min());

    let mut rows: Vec<_> = groups.iter().map(|group| row(group, success)).collect();
    for (old, new) in declaration::respell(&mut rows) {
        notes.push(format!("renamed {old} to {new}: Rust cannot spell it"));
    }
    declaration::respell(&mut draft);
    spell_variants_as_in(&draft, &mut rows);
    (rows, notation(&codes))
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
    let computed = group.iter().filter(|code| markers::is_computed(code));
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
    Row {
        code: group[0].value,
        name: group[0].name.text.into(),
        aliases: group[1..].iter().map(|c| c.name.text.into()).collect(),
        variant: None,
        kind: match success.contains(group[0].value) {
            true => Kind::Success,
            false => listed.unwrap_or(Kind::Other),
        },
        description: group.iter().find_map(|code| code.description.clone()),
    }
}

/// A variant drops the prefix that all names share, so the loss of a marker could respell every
/// other row. Programs name those variants, so they are spelled as if the markers were still there.
fn spell_variants_as_in(draft: &[Row], rows: &mut [Row]) {
    let plain = variants::choose(rows);
    let drafted = draft
        .iter()
        .map(|row| &row.name)
        .zip(variants::choose(draft));
    let mut drafted: HashMap<_, _> = drafted.collect();
    for row in rows.iter_mut() {
        row.variant = drafted.remove(&row.name);
    }
    let chosen = variants::choose_with_prefix_of(rows, draft);
    // A table holds its variants only where they cannot be told from its names.
    let differs = chosen != plain;
    for (row, variant) in rows.iter_mut().zip(chosen) {
        row.variant = differs.then_some(variant);
    }
}

/// Hexadecimal if most of the numbers in the header are. Zero is written `0` either way.
fn notation(codes: &[Code]) -> Notation {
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
