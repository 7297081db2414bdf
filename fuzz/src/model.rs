//! The right answers for a domain, worked out without retcode's packed tables and its lookups.

use std::{fs, ops::RangeInclusive};

use retcode::__siblings::header_of;
use retcode::{Kind, Notation, Success, Table};

use crate::declared;

/// A domain as plain lists.
///
/// Names and numbers come from the vendor's table. That has no kinds, descriptions or header, so
/// those are taken as they were declared.
pub struct Model {
    pub name: &'static str,
    pub success: RangeInclusive<i32>,
    notation: Notation,
    masks: &'static [i64],
    /// The domain's own rows, and then those that it includes.
    rows: Vec<Listed>,
    /// Each name and alias with its code. Of two that are spelled the same, the first counts.
    pub names: Vec<(i32, String)>,
    /// The indices of the rows, by the low 12 bits of their code. The walk needs that speed.
    by_low_bits: Vec<Vec<usize>>,
}

/// A code that has a row.
#[derive(Clone)]
pub struct Listed {
    pub code: i32,
    pub name: String,
    pub kind: Kind,
    pub description: Option<&'static str>,
    /// An included row has no variant.
    pub variant: Option<&'static str>,
    /// For an included row, each domain that it came through, and its code there.
    pub sources: Vec<(&'static str, i32)>,
    /// For an included row, every error that it is in those domains. Its parts there count too.
    inherited: Vec<(&'static str, i32)>,
}

impl Model {
    pub fn new(table: &'static Table) -> Self {
        let header = header_of(table);
        let mut model = Self {
            name: table.name(),
            success: match table.success() {
                Success::Exactly(code) => code..=code,
                Success::AtLeast(lowest) => lowest..=i32::MAX,
                other => panic!("the model lacks the rule {other:?}"),
            },
            notation: table.notation(),
            masks: header.masks,
            rows: Vec::new(),
            names: vendor_names(table.name()),
            by_low_bits: vec![Vec::new(); 1 << 12],
        };
        for (code, name) in model.names.clone() {
            let row = table.rows().find(|row| row.code() == code).unwrap();
            model.add(Listed {
                code,
                name,
                kind: row.kind(),
                description: row.description(),
                variant: Some(row.variant_name()),
                sources: Vec::new(),
                inherited: Vec::new(),
            });
        }
        let own = model.names.len();
        for include in header.includes {
            model.include(&Self::new(include.table), include.offset);
        }
        // Where included rows share a name, the one with the lowest code answers to it.
        model.names[own..].sort_by_key(|(code, _)| *code);
        model
    }

    /// Adds `row`, unless its code has one. Tells whether it did.
    fn add(&mut self, row: Listed) -> bool {
        let is_new = self.row_of(row.code).is_none();
        if is_new {
            self.by_low_bits[low_bits(row.code)].push(self.rows.len());
            self.rows.push(row);
        }
        is_new
    }

    fn include(&mut self, source: &Self, offset: i64) {
        for row in &source.rows {
            let mut copy = row.clone();
            copy.code = (i64::from(row.code) + offset) as i32;
            copy.variant = None;
            copy.sources.push((source.name, row.code));
            copy.inherited = source.errors_in(row.code);
            let code = copy.code;
            if !source.success.contains(&row.code) && self.add(copy) {
                let names = source.names.iter().filter(|(code, _)| *code == row.code);
                self.names
                    .extend(names.map(|(_, name)| (code, name.clone())));
            }
        }
    }

    /// The code and name that `choice` picks.
    pub fn pick(&self, choice: u16) -> (i32, &str) {
        let (code, name) = &self.names[usize::from(choice) % self.names.len()];
        (*code, name)
    }

    /// The row of `code`, own or included.
    #[inline]
    pub fn row_of(&self, code: i32) -> Option<&Listed> {
        let indices = self.by_low_bits[low_bits(code)].iter();
        indices
            .map(|&index| &self.rows[index])
            .find(|row| row.code == code)
    }

    /// The first name that the vendor gives to `code`.
    #[inline]
    pub fn name_of(&self, code: i32) -> Option<&str> {
        self.row_of(code).map(|row| row.name.as_str())
    }

    /// The rows of the parts of `code`, in the order of the masks.
    #[inline]
    pub fn parts_of(&self, code: i32) -> impl Iterator<Item = &Listed> + Clone {
        let cut = move |&mask: &i64| match mask {
            0.. => i64::from(code) & mask,
            _ => -(0.max(-i64::from(code)) & -mask),
        };
        let is_error = |code: &i32| !self.success.contains(code);
        let parts = self.masks.iter().map(cut).map(|part| part as i32);
        parts
            .filter(move |part| *part != 0 && is_error(part) && is_error(&code))
            .filter_map(|part| self.row_of(part))
    }

    /// Whether the listed parts of `code` add up to it.
    #[inline]
    fn is_whole(&self, code: i32) -> bool {
        let sum: i64 = self.parts_of(code).map(|row| i64::from(row.code)).sum();
        sum as i32 == code
    }

    #[inline]
    pub fn kind_of(&self, code: i32) -> Kind {
        if self.success.contains(&code) {
            return Kind::Success;
        }
        let mut parts = self.parts_of(code);
        let is_failure = |row: &&Listed| !matches!(row.kind, Kind::Warning | Kind::Pending);
        let deciding = (self.row_of(code))
            .or_else(|| parts.clone().find(is_failure))
            .or_else(|| parts.next().filter(|_| self.is_whole(code)));
        deciding.map_or(Kind::Unlisted, |row| row.kind)
    }

    /// Whether `code` is the error `wanted` of `domain`, or has it as a part, or includes it.
    pub fn is(&self, code: i32, domain: &str, wanted: i32) -> bool {
        self.errors_in(code).contains(&(domain, wanted))
    }

    /// The domain and code of each error that `code` is, has as a part, or includes.
    fn errors_in(&self, code: i32) -> Vec<(&'static str, i32)> {
        let mut errors = vec![(self.name, code)];
        for row in self.row_of(code).into_iter().chain(self.parts_of(code)) {
            errors.push((self.name, row.code));
            errors.extend(&row.inherited);
        }
        errors
    }

    /// The number in the domain's notation, by the standard formatter.
    pub fn number_of(&self, code: i32) -> String {
        match self.notation {
            Notation::Decimal => code.to_string(),
            Notation::SignedHex if code < 0 => format!("-{:#x}", code.unsigned_abs()),
            Notation::Hex | Notation::SignedHex => format!("{code:#x}"),
            other => panic!("the model lacks the notation {other:?}"),
        }
    }

    /// What `Display` prints.
    pub fn text_of(&self, code: i32) -> String {
        let parts: Vec<_> = self.parts_of(code).map(|row| row.name.as_str()).collect();
        let label = match self.name_of(code) {
            Some(name) => name.into(),
            None if self.success.contains(&code) => "success".into(),
            None if parts.is_empty() => "unlisted code".into(),
            None if self.is_whole(code) => parts.join(" + "),
            None => parts.join(" + ") + " + ?",
        };
        format!("{label} ({}:{})", self.name, self.number_of(code))
    }

    /// What `describe` prints.
    pub fn described(&self, code: i32) -> String {
        let rows = self
            .row_of(code)
            .map_or_else(|| self.parts_of(code).collect(), |row| vec![row]);
        let words: Vec<_> = rows.iter().filter_map(|row| row.description).collect();
        let colon = if words.is_empty() { "" } else { ": " };
        format!("{}{colon}{}", self.text_of(code), words.join("; "))
    }
}

#[inline]
fn low_bits(code: i32) -> usize {
    code as usize & 0xfff
}

/// Reads a vendor's table, which is a heading, and then lines of a value, a tab and a name.
fn vendor_names(domain: &str) -> Vec<(i32, String)> {
    let path = format!(
        "{}/../tests/vendor/{domain}.tsv",
        env!("CARGO_MANIFEST_DIR")
    );
    let table =
        declared::rows(domain).map_or_else(|| fs::read_to_string(path).unwrap(), Into::into);
    let fields = table
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t').unwrap());
    fields
        .map(|(code, name)| (code.parse().unwrap(), name.into()))
        .collect()
}
