//! The value of a row as Rust source: a number, or a constant of a `-sys` crate.

use retcode::Notation;

use crate::options::Options;

/// The module whose constants are written in place of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuePath {
    pub module: String,
    pub is_negated: bool,
}

impl ValuePath {
    /// What `--values-from` and `--negate` ask to be written in place of numbers.
    pub fn of(options: &Options) -> Option<Self> {
        let (module, is_negated) = (options.values_from.clone()?, options.negate);
        Some(Self { module, is_negated })
    }

    /// The expression for the constant `name`.
    pub fn to(&self, name: &str) -> String {
        match self.is_negated {
            // The constant may be unsigned, which Rust does not negate.
            true => format!("-({}::{name} as i64)", self.module),
            false => format!("{}::{name}", self.module),
        }
    }
}

/// A code as a number in `notation`.
pub fn literal(code: i32, notation: Notation) -> String {
    match (notation, code) {
        (Notation::Decimal, _) | (_, 0) => code.to_string(),
        (Notation::SignedHex, ..0) => format!("-{:#x}", code.unsigned_abs()),
        _ => format!("{code:#x}"),
    }
}
