//! The right answers for a domain, worked out slowly and without its packed tables.

use std::ops::RangeInclusive;

use arbitrary::Arbitrary;
use retcode::{Domain, Kind, Notation, Row, Table};

/// A domain as plain lists.
pub struct Model {
    pub name: &'static str,
    pub success: RangeInclusive<i32>,
    /// Every name and alias with its code, from the vendor's table.
    pub names: Vec<(i32, String)>,
    /// For what the vendor's table lacks: kinds, variants and the notation, as they were declared.
    declared: &'static Table,
}

impl Model {
    /// `table` is a heading, and then lines of a value, a tab and a name.
    pub(crate) fn new<D: Domain>(success: RangeInclusive<i32>, table: &str) -> Self {
        let lines = table.lines().skip(1);
        let fields = lines.map(|line| line.split_once('\t').unwrap());
        Self {
            name: D::table().name(),
            success,
            names: fields
                .map(|(code, name)| (code.parse().unwrap(), name.into()))
                .collect(),
            declared: D::table(),
        }
    }

    /// The code and name that `choice` picks.
    pub fn pick(&self, choice: u16) -> (i32, &str) {
        let (code, name) = &self.names[usize::from(choice) % self.names.len()];
        (*code, name)
    }

    /// The first name that the vendor gives to `code`.
    pub fn name_of(&self, code: i32) -> Option<&str> {
        let (_, name) = self.names.iter().find(|(listed, _)| *listed == code)?;
        Some(name)
    }

    pub fn row_of(&self, code: i32) -> Option<Row> {
        self.declared.rows().find(|row| row.code() == code)
    }

    pub fn kind_of(&self, code: i32) -> Kind {
        match self.row_of(code) {
            _ if self.success.contains(&code) => Kind::Success,
            Some(row) => row.kind(),
            None => Kind::Unlisted,
        }
    }

    /// The number in the domain's notation, by the standard formatter.
    pub fn number_of(&self, code: i32) -> String {
        match self.declared.notation() {
            Notation::Decimal => code.to_string(),
            Notation::SignedHex if code < 0 => format!("-{:#x}", code.unsigned_abs()),
            Notation::Hex | Notation::SignedHex => format!("{code:#x}"),
            other => panic!("the model lacks the notation {other:?}"),
        }
    }

    /// What `Display` prints.
    pub fn text_of(&self, code: i32) -> String {
        let label = match self.name_of(code) {
            Some(name) => name,
            None if self.success.contains(&code) => "success",
            None => "unlisted code",
        };
        format!("{label} ({}:{})", self.name, self.number_of(code))
    }
}

/// Any integer, though mostly one where a mistake is likely. Random bits would seldom hit a row.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Integer {
    Any(i128),
    Listed(u16),
    /// Next to a listed code, or the same in the low 32 bits alone.
    Near {
        row: u16,
        step: i8,
        laps: i8,
    },
    /// Next to a power of two, where the integer types end.
    Edge {
        bit: u8,
        negative: bool,
        step: i8,
    },
}

impl Integer {
    pub fn value(self, model: &Model) -> i128 {
        let listed = |row| i128::from(model.pick(row).0);
        match self {
            Self::Any(value) => value,
            Self::Listed(row) => listed(row),
            Self::Near { row, step, laps } => {
                listed(row) + i128::from(step % 3) + (i128::from(laps % 3) << 32)
            }
            Self::Edge {
                bit,
                negative,
                step,
            } => {
                let power = if negative { -1_i128 } else { 1 } << (bit % 128);
                power.wrapping_add((step % 3).into())
            }
        }
    }
}
