//! A table as JSON: the form that the library's `Serialize` writes, read as leniently as is safe.

mod fields;
mod schema;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};
use serde::Serialize;
use serde_json::error::Category;

use crate::table::{Table, presentable};
use crate::{input::read_whole, print::steers};
use schema::{TableToRead, TableToWrite, Versioned, format_of};

/// The newest format that this release reads.
const NEWEST_FORMAT: u64 = 2;

const MAX_MIB: u64 = 16;

/// Reads the file of a `--table`.
pub fn load(path: &Path) -> Result<Table> {
    let read = || {
        let bytes = read_whole(path, MAX_MIB, "a table")?;
        ensure!(
            !bytes.starts_with(&object::elf::ELFMAG),
            "it is an ELF file: give it with `--elf`"
        );
        parse(&bytes)
    };
    read().with_context(|| format!("cannot read the table {}", path.display()))
}

/// Reads and checks a stored table. Its includes are checked once the other domains are known.
pub fn parse(bytes: &[u8]) -> Result<Table> {
    // If the text has a byte-order mark, `Encoding::decode` goes by that instead.
    let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    let (text, ..) = encoding.decode(bytes);
    parse_text(&text).map_err(presentable)
}

fn parse_text(text: &str) -> Result<Table> {
    ensure!(
        text.trim_start().starts_with('{'),
        "it is not a JSON object, with nothing before its `{{`: \
         `retcode list stm32-hal --json` prints an example"
    );

    // The format is read first, since a newer table may hold anything.
    let Versioned { format } = serde_json::from_str(text).map_err(|error| {
        let hint = match error.classify() {
            Category::Data => "",
            _ => "; a table is plain JSON, with no comments and no comma after a last item",
        };
        anyhow!("{error}{hint}")
    })?;
    let format = match format.unwrap_or(NEWEST_FORMAT) {
        0 => bail!("there is no format 0: write \"format\": 1"),
        known @ ..=NEWEST_FORMAT => known,
        newer => bail!(
            "it has format {newer}, and this retcode reads formats up to {NEWEST_FORMAT}: \
             install a newer retcode"
        ),
    };

    let table = Table::from(serde_json::from_str::<TableToRead>(text)?);
    ensure!(
        format_of(&table) <= format,
        "format 1 has no `counts`, `masks` or `includes`: write \"format\": 2"
    );
    table.check()?;
    Ok(table)
}

/// The stored form of `table`, ending in a newline.
pub fn write(table: &Table) -> String {
    json(&TableToWrite::from(table))
}

/// Any answer as JSON, ending in a newline.
///
/// serde_json leaves some characters as they are that could steer a terminal, such as U+202E. They
/// can only be inside strings, so writing them as escapes does not change the value.
pub fn json(value: &impl Serialize) -> String {
    let plain = serde_json::to_string_pretty(value).expect("all keys are strings");
    let mut json = String::with_capacity(plain.len() + 1);
    for c in plain.chars().chain(['\n']) {
        match c != '\n' && steers(c) {
            true => json += &format!("\\u{:04x}", u32::from(c)),
            false => json.push(c),
        }
    }
    json
}
