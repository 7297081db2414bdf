//! The fields of a stored table, and how they map to a [`Table`].

use anyhow::Result;
use retcode::{Kind, Notation, Success};
use serde::{Deserialize, Serialize, Serializer};

use super::fields::{Limited, read, read_list, read_required_list};
use crate::table::{self, Include, Row, Table};

/// The oldest format that can hold `table`, which is the one that it is written in.
pub(super) fn format_of(table: &Table) -> u64 {
    let is_flat = !table.counts && table.masks.is_empty() && table.includes.is_empty();
    if is_flat { 1 } else { 2 }
}

/// Reads only `format`, and skips whatever else the file holds.
#[derive(Deserialize)]
pub(super) struct Versioned {
    #[serde(default, deserialize_with = "read")]
    pub(super) format: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TableToRead {
    #[serde(default, rename = "format", deserialize_with = "read")]
    _format: Option<u64>,
    name: String,
    #[serde(deserialize_with = "read")]
    success: Success,
    #[serde(default, deserialize_with = "read")]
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

#[derive(Serialize)]
pub(super) struct TableToWrite<'a> {
    format: u64,
    name: &'a str,
    success: String,
    notation: &'static str,
    version: Option<&'a str>,
    docs: Option<&'a str>,
    #[serde(flatten)]
    since_format_2: Option<SinceFormat2<'a>>,
    codes: Vec<StoredRow>,
}

#[derive(Serialize)]
struct SinceFormat2<'a> {
    counts: bool,
    masks: &'a [i64],
    includes: Vec<StoredInclude>,
}

#[derive(Deserialize)]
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
    #[serde(default, deserialize_with = "read", serialize_with = "write_kind")]
    kind: Option<Kind>,
    description: Option<String>,
}

fn write_kind<S: Serializer>(kind: &Option<Kind>, serializer: S) -> Result<S::Ok, S::Error> {
    kind.map(table::kind_name).serialize(serializer)
}

impl Limited for StoredMask {
    fn check_size(masks: usize, _: usize) -> Result<()> {
        table::check_mask_count(masks)
    }
}

impl Limited for StoredInclude {
    fn check_size(includes: usize, _: usize) -> Result<()> {
        table::check_include_count(includes)
    }
}

impl Limited for StoredRow {
    fn check_size(rows: usize, names: usize) -> Result<()> {
        table::check_size(rows, names)
    }

    fn names(&self) -> usize {
        1 + self.aliases.len()
    }
}

/// The only strings that come in a list are a row's aliases.
impl Limited for String {
    fn check_size(aliases: usize, _: usize) -> Result<()> {
        table::check_size(1, aliases)
    }
}

impl From<TableToRead> for Table {
    fn from(table: TableToRead) -> Self {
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

impl<'a> From<&'a Table> for TableToWrite<'a> {
    fn from(table: &'a Table) -> Self {
        let format = 2;
        let includes = table.includes.iter().map(|include| StoredInclude {
            domain: include.domain.clone(),
            offset: Some(include.offset),
        });
        let codes = table.codes.iter().cloned().map(|row| StoredRow {
            code: row.code,
            name: row.name,
            aliases: row.aliases,
            variant: row.variant,
            kind: Some(row.kind),
            description: row.description,
        });
        Self {
            format,
            name: &table.name,
            success: table::success_text(table.success),
            notation: table::notation_name(table.notation),
            version: table.version.as_deref(),
            docs: table.docs.as_deref(),
            since_format_2: (format >= 2).then(|| SinceFormat2 {
                counts: table.counts,
                masks: &table.masks,
                includes: includes.collect(),
            }),
            codes: codes.collect(),
        }
    }
}
