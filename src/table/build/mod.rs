//! Checks a declaration and packs its columns. All of this runs in the compiler, where a panic is
//! a compile error, and none of it reaches a program.
#![allow(
    clippy::arithmetic_side_effects,
    clippy::indexing_slicing,
    clippy::panic,
    missing_debug_implementations,
    missing_docs
)]

mod bytes;
mod codes;
mod declaration;
mod mistake;
mod names;
mod text;

pub use codes::{count_runs, kinds, runs, sort};
pub use declaration::{Entry, Header, Integer, Value, count_enabled, enabled};
pub use mistake::refuse_success;
pub use names::{aliases, count_aliases, count_slots, slots};
pub use text::{Column, Draft, Packed};

use super::{NameIndex, Runs, Table};
pub use super::{Strings, runs::Run};
use crate::Kind;

/// The `static`s that an expansion of `domain!` has made with this module.
pub struct Columns {
    pub entries: &'static [&'static Entry],
    pub runs: &'static [Run],
    pub kinds: &'static [Kind],
    pub names: Strings,
    pub descriptions: Strings,
    pub slots: &'static [u16],
    pub aliases: &'static [(&'static str, i32)],
}

impl Columns {
    pub const fn into_table(self, header: Header) -> Table {
        Table {
            header,
            entries: self.entries,
            runs: Runs(self.runs),
            kinds: self.kinds,
            names: self.names,
            descriptions: self.descriptions,
            name_index: NameIndex {
                slots: self.slots,
                aliases: self.aliases,
                places: self.entries.len() as u16,
            },
        }
    }
}
