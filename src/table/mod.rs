//! A domain's table: the packed columns that lookups read, and the view of it that tools walk.
//!
//! The columns are sorted by code, so one search of [`Runs`] gives the place in all of them. Each is
//! a `static` of its own, and is linked only if the program reads it.

pub(crate) mod build;
pub(crate) mod kind;
mod lookup;
pub(crate) mod name_hash;
mod name_index;
mod names;
pub(crate) mod notation;
mod runs;
pub(crate) mod success;

use core::fmt;

use lookup::get;
pub(crate) use lookup::{description_of, kind_of, name_of};
pub(crate) use name_index::{Found, NameIndex};
pub use names::Names;
pub(crate) use runs::Runs;

use crate::{Kind, Notation, Success};
use build::{Entry, Header};

/// Whether names and descriptions are compiled in.
pub(crate) const TEXT: bool = !cfg!(retcode_no_text);

pub(crate) type Descriptions = &'static [Option<&'static str>];

/// All that a domain declares, for tools to walk at run time.
///
/// ```
/// use retcode::{catalog::Stm32Hal, prelude::*};
///
/// let table = Stm32Hal::table();
/// let names: Vec<_> = table.rows().map(|row| (row.code(), row.name())).collect();
/// assert_eq!(table.name(), "stm32-hal");
/// assert_eq!(names[2], (2, "HAL_BUSY"));
/// ```
///
/// A program that asks for a table links all of its text, even under `retcode_no_text`.
#[derive(Clone, Copy)]
pub struct Table {
    pub(crate) header: Header,
    /// In the order of the declaration.
    entries: &'static [&'static Entry],
    pub(crate) runs: Runs,
    pub(crate) kinds: &'static [Kind],
    pub(crate) names: Names,
    pub(crate) descriptions: Descriptions,
    pub(crate) name_index: NameIndex,
}

impl Table {
    /// The domain's name, such as `opencl`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.header.name
    }

    /// Which codes mean that the call worked.
    #[must_use]
    pub const fn success(&self) -> Success {
        self.header.success
    }

    /// How codes are printed.
    #[must_use]
    pub const fn notation(&self) -> Notation {
        self.header.notation
    }

    /// The vendor's release that the rows were taken from.
    #[must_use]
    pub const fn version(&self) -> Option<&'static str> {
        self.header.version
    }

    /// The address of a function's documentation, with `{call}` or `{call_lower}` for its name.
    #[must_use]
    pub const fn docs(&self) -> Option<&'static str> {
        self.header.docs
    }

    /// The rows, in the order of the declaration.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> + Clone + use<> {
        let table = *self;
        self.entries.iter().map(move |entry| table.row(entry))
    }

    const fn row(&self, entry: &'static Entry) -> Row {
        Row {
            entry,
            description: description_of(self.runs, self.descriptions, entry.code()),
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("name", &self.name())
            .finish_non_exhaustive()
    }
}

/// One listed code of a [`Table`].
#[derive(Clone, Copy)]
pub struct Row {
    entry: &'static Entry,
    description: Option<&'static str>,
}

impl Row {
    /// The number.
    #[must_use]
    pub const fn code(&self) -> i32 {
        self.entry.code()
    }

    /// The vendor's name for it.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.entry.name
    }

    /// The vendor's other names for it.
    #[must_use]
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.entry.aliases
    }

    /// The name of its variant in the domain's enum.
    #[must_use]
    pub const fn variant_name(&self) -> &'static str {
        self.entry.variant
    }

    /// What it means, in portable terms.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.entry.kind
    }

    /// What it means, in words. `None` for a row with no doc comment.
    #[must_use]
    pub const fn description(&self) -> Option<&'static str> {
        self.description
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Row")
            .field("code", &self.code())
            .field("name", &self.name())
            .finish_non_exhaustive()
    }
}

/// [`Table::rows`] for `const` code.
pub const fn row_at(table: &Table, index: usize) -> Option<Row> {
    match get(table.entries, index) {
        Some(entry) => Some(table.row(entry)),
        None => None,
    }
}
