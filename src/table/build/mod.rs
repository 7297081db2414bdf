//! Checks a declaration and packs its columns. All of this runs in the compiler, where a panic is
//! a compile error, and none of it reaches a program.
#![allow(
    clippy::arithmetic_side_effects,
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    missing_debug_implementations,
    missing_docs
)]

mod bytes;
mod codes;
mod declaration;
mod descriptions;
mod mistake;
mod name_index;
mod names;

pub use codes::{count_runs, kinds, runs, sort};
pub use declaration::{Entry, Header, Integer, Value, count_enabled, enabled, unraw};
pub use descriptions::{Draft, room_for_descriptions};
pub(crate) use mistake::mistake;
pub use name_index::{aliases, count_aliases, count_slots, slots};
pub use names::{NamesLayout, PackedNames};

pub use super::runs::Run;
use super::{NameIndex, Names, Runs, Table};
use crate::Kind;

/// The `static`s that an expansion of `domain!` has made with this module.
pub struct Columns {
    pub entries: &'static [&'static Entry],
    pub runs: &'static [Run],
    pub kinds: &'static [Kind],
    pub names: Names,
    pub descriptions: &'static [Option<&'static str>],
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
