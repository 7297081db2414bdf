//! A table as JSON: the form that the library's `Serialize` writes, read as leniently as is safe.

use std::{fmt::Debug, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};
use retcode::{Kind, Notation, Success};
use serde::de::{Deserializer, Error as _};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, error::Category};

use crate::number;
use crate::table::{self, Row, Table};

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;

const MAX_MIB: u64 = 16;

/// Reads the file of a `--table`.
pub fn load(path: &Path) -> Result<Table> {
    let read = || {
        let mut bytes = Vec::new();
        let limit = MAX_MIB << 20;
        let size = File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(
            size as u64 <= limit,
            "it is over {MAX_MIB} MiB, the limit for a table: is it the right file?"
        );
        parse(&bytes)
    };
    read().with_context(|| format!("cannot read the table {}", path.display()))
}

/// Reads and checks a stored table.
pub fn parse(bytes: &[u8]) -> Result<Table> {
    // `decode` lets a byte-order mark overrule this.
    let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    let (text, ..) = encoding.decode(bytes);
    ensure!(
        text.trim_start().starts_with('{'),
        "it is not a JSON object, with nothing before its `{{`: \
         `retcode list stm32-hal --json` prints an example"
    );

    // The version comes first, since a newer table may hold anything.
    let Versioned { format } = serde_json::from_str(&text).map_err(|error| {
        let hint = match error.classify() {
            Category::Data => "",
            _ => "; a table is plain JSON, with no comments and no comma after a last item",
        };
        anyhow!("{error}{hint}")
    })?;
    match format.unwrap_or(FORMAT) {
        FORMAT => {}
        0 => bail!("there is no format 0: write \"format\": {FORMAT}"),
        newer => bail!(
            "it has format {newer}, and this retcode reads format {FORMAT}: install a newer retcode"
        ),
    }

    let table = Table::from(serde_json::from_str::<StoredTable>(&text)?);
    table.check()?;
    Ok(table)
}

/// The stored form of `table`, ending in a newline.
pub fn write(table: &Table) -> String {
    json(&StoredTable::from(table.clone()))
}

/// Any answer as JSON, ending in a newline.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("all keys are strings") + "\n"
}

#[derive(Deserialize)]
struct Versioned {
    #[serde(default, deserialize_with = "read")]
    format: Option<u64>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredTable {
    #[serde(default, deserialize_with = "read")]
    format: Option<u64>,
    name: String,
    #[serde(deserialize_with = "read", serialize_with = "write_success")]
    success: Success,
    #[serde(default, deserialize_with = "read", serialize_with = "write_variant")]
    notation: Option<Notation>,
    version: Option<String>,
    docs: Option<String>,
    codes: Vec<StoredRow>,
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
    aliases: Option<Vec<String>>,
    variant: Option<String>,
    #[serde(default, deserialize_with = "read", serialize_with = "write_variant")]
    kind: Option<Kind>,
    description: Option<String>,
}

impl From<StoredTable> for Table {
    fn from(table: StoredTable) -> Self {
        let trim = |text: String| text.trim().to_owned();
        let filled = |text: Option<String>| text.map(trim).filter(|text| !text.is_empty());
        let codes = table.codes.into_iter().map(|row| Row {
            code: row.code,
            name: trim(row.name),
            aliases: row.aliases.into_iter().flatten().map(trim).collect(),
            variant: filled(row.variant),
            kind: match row.kind {
                Some(kind) => kind,
                None if table.success.contains(row.code) => Kind::Success,
                None => Kind::Other,
            },
            description: filled(row.description),
        });
        Self {
            name: trim(table.name).to_ascii_lowercase(),
            success: table.success,
            notation: table.notation.unwrap_or_default(),
            version: filled(table.version),
            docs: filled(table.docs),
            codes: codes.collect(),
        }
    }
}

impl From<Table> for StoredTable {
    fn from(table: Table) -> Self {
        let codes = table.codes.into_iter().map(|row| StoredRow {
            code: row.code,
            name: row.name,
            aliases: Some(row.aliases),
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
            codes: codes.collect(),
        }
    }
}

fn write_success<S: Serializer>(success: &Success, serializer: S) -> Result<S::Ok, S::Error> {
    table::success_text(*success).serialize(serializer)
}

fn write_variant<S: Serializer>(
    variant: &Option<impl Debug>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let name = variant.as_ref().map(|variant| format!("{variant:?}"));
    name.serialize(serializer)
}

/// Reads a field the same with quotes and without. serde_json adds the line to an error.
fn read<'de, D: Deserializer<'de>, T: Field>(deserializer: D) -> Result<T, D::Error> {
    let field = match Value::deserialize(deserializer)? {
        Value::String(text) => T::parse(text.trim()),
        Value::Number(number) => T::parse(&match number.as_f64() {
            // A script may write 5 as 5.0. Within 32 bits, a float is exact.
            Some(float) if float.abs() <= u32::MAX.into() => float.to_string(),
            _ => number.to_string(),
        }),
        Value::Null => T::parse(""),
        _ => return Err(D::Error::custom("expected a string or a number")),
    };
    field.map_err(D::Error::custom)
}

trait Field: Sized {
    fn parse(text: &str) -> Result<Self>;
}

impl<T: Field> Field for Option<T> {
    fn parse(text: &str) -> Result<Self> {
        (!text.is_empty()).then(|| T::parse(text)).transpose()
    }
}

impl Field for u64 {
    fn parse(text: &str) -> Result<Self> {
        let format = text.parse().ok();
        format.with_context(|| format!("{text:?} is no format version: write {FORMAT}"))
    }
}

impl Field for i32 {
    fn parse(text: &str) -> Result<Self> {
        number::parse(text)
    }
}

impl Field for Success {
    fn parse(text: &str) -> Result<Self> {
        table::parse_success(text)
    }
}

impl Field for Notation {
    fn parse(text: &str) -> Result<Self> {
        one_of(
            "notation",
            &[Self::Decimal, Self::Hex, Self::SignedHex],
            text,
        )
    }
}

impl Field for Kind {
    fn parse(text: &str) -> Result<Self> {
        use Kind::*;
        #[rustfmt::skip]
        const LISTED: &[Kind] = &[
            Success, Warning, Pending, InvalidArgument, BufferTooSmall, InvalidState, NotFound,
            AlreadyExists, PermissionDenied, OutOfMemory, Exhausted, Unsupported, Busy, TimedOut,
            Interrupted, Cancelled, NoDevice, Disconnected, Io, Corrupt, Compile, Internal, Fatal,
            Other,
        ];
        one_of("row's kind", LISTED, text)
    }
}

/// Finds the variant that `text` names, in any letter case and however its words are joined.
fn one_of<T: Copy + Debug>(what: &str, variants: &[T], text: &str) -> Result<T> {
    let wanted = text.replace(['_', '-', ' '], "");
    let named = |variant: &&T| format!("{variant:?}").eq_ignore_ascii_case(&wanted);
    let found = variants.iter().find(named).copied();
    found.with_context(|| format!("{text:?} is not a {what}: use one of {variants:?}"))
}
