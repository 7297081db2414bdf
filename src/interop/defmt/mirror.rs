//! Logs a variant of an enum by its index.
//!
//! A domain's names reach the host as the variants of a mirror enum. Its derived `Format` would
//! spend five bytes of flash on each, and a `match` to choose one would spend six more. All that
//! goes on the wire is the enum's tag and an index, so this takes the index from a table.
//!
//! That takes the two hidden methods of `Format`, and is retcode's only use of defmt's insides. CI
//! decodes the result with defmt's own decoder.

use core::marker::PhantomData;

use defmt::{Format, Formatter, Str, write};

use crate::Domain;
use crate::table::{self, Table};

/// The variant of `Mirror` that has this index.
struct Variant<Mirror>(&'static [u8], PhantomData<Mirror>);

impl<Mirror: Format> Format for Variant<Mirror> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "{}", self);
    }

    fn _format_tag() -> Str {
        Mirror::_format_tag()
    }

    fn _format_data(&self) {
        self.0.iter().for_each(Format::_format_data);
    }
}

/// The vendor's name for `code`. `indices` comes from [`mirror_indices`].
pub fn mirrored_name<D: Domain, Mirror: Format>(
    indices: &'static [u8],
    code: i32,
) -> Option<impl Format> {
    let (runs, width) = const { (D::__TABLE.runs, index_width(&D::__TABLE)) };
    let start = runs.place_of(code)?.wrapping_mul(width);
    let index = indices.get(start..)?.get(..width)?;
    Some(Variant::<Mirror>(index, PhantomData))
}

/// The bytes of an index, as defmt's decoder reads it.
const fn index_width(table: &Table) -> usize {
    match table.kinds.len() {
        0..=1 => 0,
        2..=256 => 1,
        _ => 2,
    }
}

/// The length of [`mirror_indices`].
pub const fn mirror_bytes(table: &Table) -> usize {
    table.kinds.len().wrapping_mul(index_width(table))
}

/// For each place, the index of its row in the declaration, which the mirror follows.
#[allow(
    clippy::arithmetic_side_effects,
    clippy::indexing_slicing,
    reason = "runs in the compiler"
)]
pub const fn mirror_indices<const N: usize>(table: &Table) -> [u8; N] {
    let mut indices = [0; N];
    let mut index = 0;
    while let Some(row) = table::row_at(table, index)
        && let Some(place) = table.runs.place_of(row.code())
    {
        match (index_width(table), (index as u16).to_le_bytes()) {
            (1, [low, _]) => indices[place] = low,
            (2, [low, high]) => (indices[2 * place], indices[2 * place + 1]) = (low, high),
            _ => {}
        }
        index += 1;
    }
    indices
}
