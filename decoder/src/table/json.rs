//! A table as JSON: the form that the library's `Serialize` writes, read as leniently as is safe.

use encoding_rs::{UTF_8, WINDOWS_1252};
use retcode::__siblings::{Spelled, rules::MAX_ROWS};
use retcode::{Kind, Notation, Success};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::error::Category;

use super::data::{Include, Row, Table};
use super::fields::{Limited, read, read_list, read_required_list};
use super::{rules::check_size, spelling};
use crate::{error::TableError, text};

/// The format that this release writes, and the newest that it reads.
const FORMAT: u64 = 2;

impl Table {
    /// Reads and checks a stored table, in UTF-8, UTF-16 or Windows-1252.
    ///
    /// # Errors
    ///
    /// The text is not a table of a known format, or it breaks [a rule](Self::check).
    pub fn from_json(bytes: &[u8]) -> Result<Self, TableError> {
        // If the text has a byte-order mark, `Encoding::decode` goes by that instead.
        let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
        let (text, ..) = encoding.decode(bytes);
        ensure!(
            text.trim_start().starts_with('{'),
            "it is not a JSON object, with nothing before its `{{`"
        );

        // The format is read first, since a newer table may hold anything.
        let Versioned { format } = serde_json::from_str(&text).map_err(refusal)?;
        let format = format.unwrap_or(FORMAT);
        ensure!(format != 0, "there is no format 0: write \"format\": 2");
        if format > FORMAT {
            return Err(TableError::NewerFormat(format));
        }
        let table = Self::from(serde_json::from_str::<Stored>(&text).map_err(refusal)?);
        ensure!(
            format > 1 || !table.counts && table.masks.is_empty() && table.includes.is_empty(),
            "format 1 has no `counts`, `masks` or `includes`: write \"format\": 2"
        );
        table.check()?;
        Ok(table)
    }

    /// The stored form, ending in a newline.
    #[must_use]
    pub fn to_json(&self) -> String {
        text::json(&Stored::from(self.clone()))
    }
}

fn refusal(error: serde_json::Error) -> TableError {
    match error.classify() {
        Category::Data => invalid!("{error}"),
        _ => invalid!(
            "{error}; a table is plain JSON, with no comments and no comma after a last item"
        ),
    }
}

/// Reads only `format`, and skips whatever else the file holds.
#[derive(Deserialize)]
struct Versioned {
    #[serde(default, deserialize_with = "read")]
    format: Option<u64>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(default, deserialize_with = "read")]
    format: Option<u64>,
    name: String,
    #[serde(deserialize_with = "read", serialize_with = "write_success")]
    success: Success,
    #[serde(default, deserialize_with = "read", serialize_with = "write_spelled")]
    notation: Option<Notation>,
    version: Option<String>,
    docs: Option<String>,
    #[serde(default, deserialize_with = "read")]
    counts: Option<bool>,
    #[serde(default, deserialize_with = "read_list")]
    masks: Vec<StoredMask>,
    #[serde(default, deserialize_with = "read_list")]
    includes: Vec<StoredInclude>,
    #[serde(deserialize_with = "read_required_list")]
    codes: Vec<StoredRow>,
}

#[derive(Deserialize, Serialize)]
#[serde(transparent)]
struct StoredMask(#[serde(deserialize_with = "read")] i64);

#[derive(Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with a `domain` and an `offset`"
)]
struct StoredInclude {
    domain: String,
    #[serde(default, deserialize_with = "read")]
    offset: Option<i64>,
}

#[derive(Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with a `code` and a `name`"
)]
struct StoredRow {
    #[serde(deserialize_with = "read")]
    code: i32,
    name: String,
    #[serde(default, deserialize_with = "read_list")]
    aliases: Vec<String>,
    variant: Option<String>,
    #[serde(default, deserialize_with = "read", serialize_with = "write_spelled")]
    kind: Option<Kind>,
    description: Option<String>,
}

fn write_success<S: Serializer>(success: &Success, serializer: S) -> Result<S::Ok, S::Error> {
    spelling::success_text(*success).serialize(serializer)
}

fn write_spelled<S: Serializer>(
    value: &Option<impl Spelled>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.map(Spelled::spelling).serialize(serializer)
}

impl Limited for StoredMask {
    fn check_size(masks: usize, _: usize) -> Result<(), TableError> {
        ensure!(
            masks <= 32,
            "there are over 32 masks, so some of them are empty or overlap"
        );
        Ok(())
    }
}

impl Limited for StoredInclude {
    fn check_size(includes: usize, _: usize) -> Result<(), TableError> {
        ensure!(
            includes <= MAX_ROWS,
            "a domain has at most {MAX_ROWS} includes"
        );
        Ok(())
    }
}

impl Limited for StoredRow {
    fn check_size(rows: usize, names: usize) -> Result<(), TableError> {
        check_size(rows, names)
    }

    fn names(&self) -> usize {
        1 + self.aliases.len()
    }
}

/// The only strings that come in a list are a row's aliases.
impl Limited for String {
    fn check_size(aliases: usize, _: usize) -> Result<(), TableError> {
        check_size(1, aliases)
    }
}

impl From<Stored> for Table {
    fn from(table: Stored) -> Self {
        let trim = |text: String| text.trim().to_owned();
        let filled = |text: Option<String>| text.map(trim).filter(|text| !text.is_empty());
        let domain = |name: String| name.trim().to_ascii_lowercase();
        let includes = table
            .includes
            .into_iter()
            .map(|include| Include::new(domain(include.domain), include.offset.unwrap_or(0)));
        let codes = table.codes.into_iter().map(|row| Row {
            code: row.code,
            name: trim(row.name),
            aliases: row.aliases.into_iter().map(trim).collect(),
            variant: filled(row.variant),
            kind: match row.kind {
                Some(kind) => kind,
                None if table.success.contains(row.code) => Kind::Success,
                None => Kind::Other,
            },
            description: filled(row.description),
        });
        Self {
            notation: table.notation.unwrap_or_default(),
            version: filled(table.version),
            docs: filled(table.docs),
            counts: table.counts.unwrap_or(false),
            masks: table.masks.iter().map(|mask| mask.0).collect(),
            includes: includes.collect(),
            codes: codes.collect(),
            ..Self::new(domain(table.name), table.success)
        }
    }
}

impl From<Table> for Stored {
    fn from(table: Table) -> Self {
        let includes = table.includes.into_iter().map(|include| StoredInclude {
            domain: include.domain,
            offset: Some(include.offset),
        });
        let codes = table.codes.into_iter().map(|row| StoredRow {
            code: row.code,
            name: row.name,
            aliases: row.aliases,
            variant: row.variant,
            kind: Some(row.kind),
            description: row.description,
        });
        Self {
            format: Some(FORMAT),
            name: table.name,
            success: table.success,
            notation: Some(table.notation),
            version: table.version,
            docs: table.docs,
            counts: Some(table.counts),
            masks: table.masks.into_iter().map(StoredMask).collect(),
            includes: includes.collect(),
            codes: codes.collect(),
        }
    }
}
