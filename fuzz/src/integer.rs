//! The integers that the fuzzer tries.

use arbitrary::Arbitrary;

use crate::Model;

/// Any integer, but most often one where a mistake is likely. Random bits would seldom hit a row.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Integer {
    Any(i128),
    Listed(u16),
    /// A number next to a listed code, or a wider one whose low 32 bits are such a number.
    Near {
        row: u16,
        step: i8,
        laps: i8,
    },
    /// Several listed codes together, as in a code that is made of parts.
    Sum([Option<u16>; 4]),
    /// Next to a power of two, where the integer types end.
    Edge {
        bit: u8,
        negative: bool,
        step: i8,
    },
}

impl Integer {
    /// The integer that this stands for in the domain of `model`.
    pub fn value(self, model: &Model) -> i128 {
        let listed = |row| i128::from(model.pick(row).0);
        match self {
            Self::Any(value) => value,
            Self::Listed(row) => listed(row),
            Self::Near { row, step, laps } => {
                listed(row) + i128::from(step % 3) + (i128::from(laps % 3) << 32)
            }
            Self::Sum(rows) => rows.into_iter().flatten().map(listed).sum(),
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
