//! Decides what becomes of each row of a declaration, so that it agrees with the header.

use std::collections::{HashMap, HashSet};

use super::changes::{self, OldRow};
use crate::pipeline::Import;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate<'a> {
    /// The header has nothing to say about the row, which stays as it is.
    Untouched,
    /// Its code now belongs to another row.
    Deleted,
    /// The row goes on with this code and these names.
    Kept { code: i32, names: Vec<&'a str> },
}

pub struct Plan<'a> {
    /// One for each old row.
    pub fates: Vec<Fate<'a>>,
    /// For each of the header's rows, the index of its heir: the old row that will hold its code.
    pub heirs: Vec<Option<usize>>,
}

/// A row gets the code that its first name now has, so its variant, kind and description still fit.
pub fn plan<'a>(old: &[OldRow<'a>], new: &'a Import) -> Plan<'a> {
    let codes = changes::codes(new);
    let agreed = changes::agreed(old, &codes);
    let is_elsewhere = |row: &OldRow| row.is_for_another_target(&codes, &agreed);
    let target = |row: &OldRow| {
        let first = row.names.iter().find_map(|name| codes.get(name).copied());
        first.filter(|_| !is_elsewhere(row))
    };

    // Where two old rows now have one code, the row that had that code before is the heir.
    let mut heirs = HashMap::new();
    for has_moved in [false, true] {
        for (at, row) in old.iter().enumerate() {
            let code = target(row).filter(|&code| (row.code != Some(code)) == has_moved);
            code.map(|code| heirs.entry(code).or_insert(at));
        }
    }

    let rows: HashMap<_, _> = new.table.codes.iter().map(|row| (row.code, row)).collect();
    let fate = |(at, row): (usize, &OldRow<'a>)| match target(row) {
        Some(code) if heirs[&code] == at => {
            let stays = |name: &&str| codes.get(name).is_none_or(|&now| now == code);
            let mut names: Vec<_> = row.names.iter().copied().filter(stays).collect();
            let has: HashSet<_> = names.iter().copied().collect();
            names.extend(rows[&code].names().filter(|name| !has.contains(name)));
            Fate::Kept { code, names }
        }
        Some(_) => Fate::Deleted,
        None if is_elsewhere(row) => Fate::Untouched,
        None if row.code.is_some_and(|code| rows.contains_key(&code)) => Fate::Deleted,
        None => Fate::Untouched,
    };
    Plan {
        fates: old.iter().enumerate().map(fate).collect(),
        heirs: new
            .table
            .codes
            .iter()
            .map(|row| heirs.get(&row.code).copied())
            .collect(),
    }
}
