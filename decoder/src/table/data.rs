//! The fields of a table and of its rows.

use retcode::__siblings::{Text, header_of};
use retcode::{Kind, Notation, Success};

/// A domain's header and its own rows, as `domain!` declares them.
///
/// ```
/// use retcode_decoder::Table;
///
/// let table = Table::from_json(br#"{"name": "acme", "success": 0, "codes": [{"code": "0x102", "name": "CRC"}]}"#)?;
/// assert_eq!(table.codes[0].code, 258);
/// assert_eq!(Table::from_json(table.to_json().as_bytes())?, table);
/// # Ok::<_, retcode_decoder::TableError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The domain's name, such as `opencl`.
    pub name: String,
    /// Which codes mean that the call worked.
    pub success: Success,
    /// How codes are printed.
    pub notation: Notation,
    /// The vendor's release that the rows were taken from.
    pub version: Option<String>,
    /// The address of a function's documentation, with `{call}` or `{call_lower}` for its name.
    pub docs: Option<String>,
    /// Whether some calls return a count, although `success` is one code.
    pub counts: bool,
    /// The masks that cut a code into parts. Each has the sign that it was written with.
    pub masks: Vec<i64>,
    /// The other domains whose errors are codes of this one.
    pub includes: Vec<Include>,
    /// The table's own rows, in the order of the declaration.
    pub codes: Vec<Row>,
}

/// Another domain whose codes, plus an offset, are codes of this one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Include {
    /// The other domain's name.
    pub domain: String,
    /// The offset as it was written, so it may be in the upper half of `u32`.
    pub offset: i64,
}

impl Include {
    /// An include of `domain` at `offset`.
    pub fn new(domain: impl Into<String>, offset: i64) -> Self {
        let domain = domain.into();
        Self { domain, offset }
    }
}

/// One listed code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The number.
    pub code: i32,
    /// The vendor's name for it.
    pub name: String,
    /// The vendor's other names for it.
    pub aliases: Vec<String>,
    /// The name of its variant, where the table gives one.
    pub variant: Option<String>,
    /// What it means, in portable terms.
    pub kind: Kind,
    /// What it means, in words.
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
        }
    }

    /// What a full build prints for `code`, whose row, if it has one, is called `name`.
    pub(crate) fn text<'a>(&'a self, code: i32, name: Option<&'a str>) -> Text<'a> {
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
        self.text(code, None).token().to_string()
    }
}

impl Row {
    /// A row with no alias, variant or description.
    pub fn new(code: i32, name: impl Into<String>, kind: Kind) -> Self {
        Self {
            code,
            name: name.into(),
            aliases: Vec::new(),
            variant: None,
            kind,
            description: None,
        }
    }

    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name]
            .into_iter()
            .chain(&self.aliases)
            .map(|name| name.as_str())
    }
}
