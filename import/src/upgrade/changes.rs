//! The differences between the rows of a declaration and those of a header.

use std::collections::{HashMap, HashSet};
use std::fmt;

use retcode::Notation;

use crate::declaration::literal;
use crate::declaration::read::DeclaredRow;
use crate::import::read::Import;
use crate::table::Row;

/// A row of a declaration or of a catalog domain.
pub struct OldRow<'a> {
    /// It is `None` where the value is not written as a number.
    pub code: Option<i32>,
    pub names: Vec<&'a str>,
    /// Whether it has a `#[cfg]`, and so may be meant for another target than the header's.
    pub is_conditional: bool,
}

impl<'a> From<&'a Row> for OldRow<'a> {
    fn from(row: &'a Row) -> Self {
        Self {
            code: Some(row.code),
            names: row.names().collect(),
            is_conditional: false,
        }
    }
}

impl<'a> From<&'a DeclaredRow> for OldRow<'a> {
    fn from(row: &'a DeclaredRow) -> Self {
        Self {
            code: row.value.number(),
            names: row.names.iter().map(|(name, _)| &**name).collect(),
            is_conditional: row.is_conditional,
        }
    }
}

impl OldRow<'_> {
    /// Its code. A value that is not written as a number is trusted to follow the header.
    pub fn code_or_headers(&self, codes: &Codes) -> Option<i32> {
        self.code
            .or_else(|| self.names.iter().find_map(|name| codes.get(name).copied()))
    }

    /// Whether it is under `#[cfg]`, and is not the row that the header's target gets.
    pub fn is_for_another_target(&self, codes: &Codes, agreed: &HashSet<&str>) -> bool {
        let is_here = |name| {
            codes
                .get(name)
                .is_some_and(|&code| Some(code) == self.code_or_headers(codes))
        };
        let is_elsewhere =
            |name| !codes.contains_key(name) || agreed.contains(name) && !is_here(name);
        self.is_conditional && self.names.iter().all(is_elsewhere)
    }
}

/// The code that the header gives each name.
pub type Codes<'a> = HashMap<&'a str, i32>;

pub fn codes(new: &Import) -> Codes<'_> {
    let rows = new.table.codes.iter();
    rows.flat_map(|row| row.names().map(|name| (name, row.code)))
        .collect()
}

/// The names that have the header's code in at least one of `old`.
pub fn agreed<'a>(old: &[OldRow<'a>], codes: &Codes) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for row in old {
        let code = row.code_or_headers(codes);
        names.extend(
            row.names
                .iter()
                .filter(|name| code.is_some() && codes.get(**name) == code.as_ref()),
        );
    }
    names
}

/// Whether the header has the negative of every code, which means that `--negate` is wrong.
pub fn is_mirrored(old: &[OldRow], new: &Import) -> bool {
    let codes = codes(new);
    let pairs = old
        .iter()
        .filter_map(|row| Some((row.code?, *codes.get(row.names[0])?)));
    let pairs: Vec<_> = pairs.filter(|&(old, _)| old != 0).collect();
    pairs.len() > 1 && pairs.iter().all(|&(old, new)| old == new.wrapping_neg())
}

#[derive(Debug)]
pub enum Change {
    Added {
        name: String,
        code: i32,
    },
    Removed {
        name: String,
        code: Option<i32>,
    },
    Renumbered {
        name: String,
        from: i32,
        to: i32,
    },
    /// None of the row's names has its code any longer, and another name does.
    Reused {
        code: i32,
        from: String,
        to: String,
    },
}

/// Prints one line for each difference.
#[derive(Debug)]
pub struct Changes {
    list: Vec<Change>,
    notation: Notation,
    /// How many names both sides have.
    pub shared: usize,
}

impl Changes {
    pub(super) fn new(old: &[OldRow], new: &Import, notation: Notation) -> Self {
        let codes = codes(new);
        let agreed = agreed(old, &codes);
        let declared: HashSet<_> = old.iter().flat_map(|row| &row.names).copied().collect();
        let rows = || new.table.codes.iter();
        let owners: HashMap<_, _> = rows().map(|row| (row.code, &row.name)).collect();

        let names = rows().flat_map(|row| row.names().map(|name| (name, row.code)));
        let added = names.filter(|(name, _)| !declared.contains(name));
        let mut list: Vec<_> = added
            .map(|(name, code)| Change::Added {
                name: name.into(),
                code,
            })
            .collect();

        for row in old
            .iter()
            .filter(|row| !row.is_for_another_target(&codes, &agreed))
        {
            let code = row.code_or_headers(&codes);
            let mut is_still_its_code = false;
            for name in row.names.iter().map(|&name| name.to_owned()) {
                match (code, codes.get(&*name)) {
                    (_, None) if new.without_value.contains(&name) => is_still_its_code = true,
                    (_, None) => list.push(Change::Removed {
                        name,
                        code: row.code,
                    }),
                    (Some(from), Some(&to)) if from != to => {
                        list.push(Change::Renumbered { name, from, to })
                    }
                    _ => is_still_its_code = true,
                }
            }
            let owner = code.and_then(|code| Some((code, *owners.get(&code)?)));
            if let Some((code, to)) = owner.filter(|_| !is_still_its_code) {
                let (from, to) = (row.names[0].into(), to.clone());
                list.push(Change::Reused { code, from, to });
            }
        }
        list.sort_by_key(|change| match change {
            Change::Added { .. } => 0,
            Change::Removed { .. } => 1,
            Change::Renumbered { .. } => 2,
            Change::Reused { .. } => 3,
        });
        Self {
            list,
            notation,
            shared: declared
                .iter()
                .filter(|name| codes.contains_key(**name))
                .count(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn has_removed_names(&self) -> bool {
        self.list
            .iter()
            .any(|change| matches!(change, Change::Removed { .. }))
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Change) -> bool) {
        self.list.retain(keep);
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |code: &i32| literal(*code, self.notation);
        self.list.iter().try_for_each(|change| match change {
            Change::Added { name, code } => writeln!(f, "added       {name} ({})", number(code)),
            Change::Removed { name, code } => {
                let code = code.as_ref().map(|code| format!(" ({})", number(code)));
                writeln!(f, "removed     {name}{}", code.unwrap_or_default())
            }
            Change::Renumbered { name, from, to } => {
                writeln!(
                    f,
                    "renumbered  {name} was {} and is now {}",
                    number(from),
                    number(to)
                )
            }
            Change::Reused { code, from, to } => {
                writeln!(f, "reused      {} was {from} and is now {to}", number(code))
            }
        })
    }
}
