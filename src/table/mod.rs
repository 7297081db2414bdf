//! The first layer: a domain's table, as packed columns for lookups and as rows for tools.
//!
//! The columns are sorted by code, so one search of [`Runs`] gives a row's rank in all of them. Each
//! column is a `static` of its own, and is linked only if the program reads it.

pub mod build;
pub(crate) mod codes;
pub(crate) mod declaration;
pub(crate) mod domain_hash;
pub(crate) mod io_kind;
pub(crate) mod kind;
mod name_index;
mod names;
pub(crate) mod notation;
pub(crate) mod parts;
pub mod rules;
pub(crate) mod runs;
pub(crate) mod spelling;
pub(crate) mod success;

use core::fmt;

pub(crate) use codes::Codes;
pub(crate) use name_index::{Found, NameIndex};
pub use names::Names;
pub(crate) use runs::Runs;

use crate::{Kind, Notation, Success};
use declaration::{Entry, Header};
use io_kind::IoKinds;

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
    /// The domain's own rows, in the order of the declaration.
    entries: &'static [&'static Entry],
    /// The own rows and the included ones, by rank.
    sorted: &'static [&'static Entry],
    /// The rows of other domains, under the codes that they have here.
    #[cfg_attr(not(feature = "std"), allow(dead_code))]
    pub(crate) included: &'static [Entry],
    pub(crate) codes: Codes,
    pub(crate) kinds: &'static [Kind],
    pub(crate) io_kinds: IoKinds,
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

    /// The domain's own rows, in the order of the declaration. Included rows are not among them.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> + Clone + use<> {
        let table = *self;
        self.entries.iter().map(move |entry| table.row(entry))
    }

    const fn row(&self, entry: &'static Entry) -> Row {
        Row {
            entry,
            description: self.codes.description(self.descriptions, entry.code),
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
        self.entry.code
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

    /// What it means, in words. This is `None` for a row with no doc comment.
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

/// The length of [`Table::rows`], for `const` code.
pub const fn count_rows(table: &Table) -> usize {
    table.entries.len()
}

/// How many rows the table takes from other domains.
#[cfg(feature = "std")]
pub const fn count_included(table: &Table) -> usize {
    table.included.len()
}

/// One of the [`Table::rows`], for `const` code.
pub const fn row_at(table: &Table, index: usize) -> Option<Row> {
    match get(table.entries, index) {
        Some(entry) => Some(table.row(entry)),
        None => None,
    }
}

/// All fields of a table's header, for the tools that store it.
pub const fn header_of(table: &Table) -> &Header {
    &table.header
}

/// This is `slice.get(index).copied()`, which is not yet `const`.
#[expect(clippy::indexing_slicing, reason = "the index is checked first")]
const fn get<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    if index < slice.len() {
        Some(slice[index])
    } else {
        None
    }
}
