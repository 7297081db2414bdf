//! A domain's table, whether it came from the catalog, a stored table, a firmware or a C header.

mod reading;
mod rules;
mod spelling;

use std::fmt;

use retcode::{
    __siblings::{Text, header_of},
    Kind, Notation, Success,
};

pub use reading::{Index, Reading};
pub use rules::{MAX_NAME_LEN, check_name};
pub(crate) use rules::{check_include_count, check_mask_count, check_size, presentable};
pub use spelling::{kind_name, notation_name, parse_success, signed_hex, success_text};
pub(crate) use spelling::{parse_kind, parse_notation};

/// A domain's header and rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub success: Success,
    pub notation: Notation,
    pub version: Option<String>,
    pub docs: Option<String>,
    /// Whether some calls return a count, although `success` is one code.
    pub counts: bool,
    /// The masks that cut a code into parts. Each has the sign that it was written with.
    pub masks: Vec<i64>,
    pub includes: Vec<Include>,
    /// The table's own rows, in the order of the declaration.
    pub codes: Vec<Row>,
    pub index: Index,
}

/// Another domain whose codes, plus an offset, are codes of this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Include {
    pub domain: String,
    pub offset: i64,
    /// The rows that it brings, with the offset added. [`Domains`](crate::domains::Domains) fills
    /// them in, since only it knows the other domain.
    pub rows: Vec<Row>,
    /// Whether the rows are those of a catalog domain whose name a user's table has taken.
    pub is_replaced: bool,
}

impl Include {
    pub fn new(domain: impl Into<String>, offset: i64) -> Self {
        Self {
            domain: domain.into(),
            offset,
            rows: Vec::new(),
            is_replaced: false,
        }
    }
}

impl fmt::Display for Include {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` at {}", self.domain, signed_hex(self.offset))
    }
}

/// One listed code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub code: i32,
    pub name: String,
    pub aliases: Vec<String>,
    /// The name of its variant, where the table gives one.
    pub variant: Option<String>,
    pub kind: Kind,
    pub description: Option<String>,
}

impl From<&retcode::Table> for Table {
    fn from(table: &retcode::Table) -> Self {
        let header = header_of(table);
        let includes = header.includes.iter();
        let includes = includes.map(|include| Include::new(include.table.name(), include.offset));
        let codes = table.rows().map(|row| Row {
            code: row.code(),
            name: row.name().into(),
            aliases: row.aliases().iter().map(|&alias| alias.into()).collect(),
            variant: Some(row.variant_name().into()),
            kind: row.kind(),
            description: row.description().map(Into::into),
        });
        Self {
            notation: table.notation(),
            version: table.version().map(Into::into),
            docs: table.docs().map(Into::into),
            counts: header.counts,
            masks: header.masks.into(),
            includes: includes.collect(),
            codes: codes.collect(),
            ..Self::new(table.name(), table.success())
        }
    }
}

impl Table {
    /// A table in decimal, with no rows and none of the optional fields.
    pub fn new(name: impl Into<String>, success: Success) -> Self {
        Self {
            name: name.into(),
            success,
            notation: Notation::Decimal,
            version: None,
            docs: None,
            counts: false,
            masks: Vec::new(),
            includes: Vec::new(),
            codes: Vec::new(),
            index: Index::default(),
        }
    }

    /// What a full build prints for `code`, whose row, if it has one, is called `name`.
    pub fn text<'a>(&'a self, code: i32, name: Option<&'a str>) -> Text<'a> {
        Text {
            name,
            is_success: self.success.contains(code),
            domain: &self.name,
            notation: self.notation,
            code,
        }
    }

    /// What a `retcode_no_text` build prints for `code`, such as `opencl:-5`.
    pub fn token(&self, code: i32) -> String {
        let text = self.text(code, Some("")).to_string();
        text.trim_matches([' ', '(', ')']).into()
    }
}

impl Row {
    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name]
            .into_iter()
            .chain(&self.aliases)
            .map(|name| name.as_str())
    }
}
