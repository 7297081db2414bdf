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

// Packing that is loose gives right answers, which no test from outside would fault.
#[cfg(test)]
mod tests {
    use crate::Domain;
    use crate::table::name_index::EMPTY;

    crate::domain! {
        name: "gaps",
        success: 0,
        enum Gaps {
            Three = 3 => THREE: Other,
            One = 1 => ONE: Other,
            Two = 2 => TWO: Other,
            Eight = 8 => EIGHT | ACHT: Other,
            Seven = 7 => SEVEN: Other,
        }
    }

    #[test]
    fn consecutive_codes_share_a_run() {
        assert_eq!(Gaps::table().runs.0.len(), 2);
    }

    #[test]
    fn short_names_share_one_correction() {
        assert_eq!(Gaps::table().names.corrections.len(), 1);
    }

    #[test]
    fn six_names_leave_four_slots_empty() {
        let slots = Gaps::table().name_index.slots;
        assert_eq!(slots.iter().filter(|&&slot| slot == EMPTY).count(), 4);
    }
}
