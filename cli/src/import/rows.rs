//! Groups codes into rows, and chooses their notation.

use std::collections::{HashMap, HashSet};

use retcode::{Kind, Notation, Success};

use super::evaluate::Code;
use super::vocabulary::{is_landmark, is_success};
use crate::table::Row;

/// One row for each value, in the header's order.
pub(super) fn rows(
    codes: &[Code],
    success: Success,
    mut descriptions: HashMap<&str, String>,
) -> Vec<Row> {
    let mut groups: Vec<Vec<&Code>> = Vec::new();
    let mut places = HashMap::new();
    for code in codes {
        let place = *places.entry(code.value).or_insert(groups.len());
        groups.resize_with(places.len(), Vec::new);
        groups[place].push(code);
    }

    let row = |mut group: Vec<&Code>| {
        // The row is named after the first name that is not defined as another.
        let names: HashSet<_> = group.iter().map(|code| code.name.text).collect();
        let worked = success.contains(group[0].value);
        group.sort_by_cached_key(|Code { name, .. }| {
            let is_alias = name.terms().any(|term| names.contains(term));
            let is_lesser = is_landmark(name.text) || worked && !is_success(name.text);
            (is_alias, is_lesser)
        });
        Row {
            code: group[0].value,
            name: group[0].name.text.into(),
            aliases: group[1..].iter().map(|c| c.name.text.into()).collect(),
            variant: None,
            kind: if worked { Kind::Success } else { Kind::Other },
            description: group
                .iter()
                .find_map(|code| descriptions.remove(code.name.text)),
        }
    };
    groups.into_iter().map(row).collect()
}

/// Hexadecimal if most of the numbers in the header are. Zero is written `0` either way.
pub(super) fn notation(codes: &[Code]) -> Notation {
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

/// A warning for a header where 0 does not seem to be the success code.
pub(super) fn doubt_about_zero(rows: &[Row]) -> Option<String> {
    let sounds_good = |row: &&Row| row.names().any(is_success);
    let zero = rows.iter().find(|row| row.code == 0);
    match (zero, rows.iter().find(sounds_good)) {
        (Some(zero), _) if sounds_good(&zero) => None,
        (_, Some(Row { name, code, .. })) => Some(format!(
            "0 is taken for success: if {name} is the success code, pass --success {code}"
        )),
        (Some(Row { name, .. }), None) => Some(format!(
            "{name} is 0 and is taken for success: if it is a failure, pass --success"
        )),
        (None, None) => None,
    }
}
