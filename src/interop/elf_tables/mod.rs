//! The feature `elf-tables`: a domain's table in a section of the firmware that is not loaded.
//!
//! The section holds the JSON that `Serialize` writes for a [`Table`], so the command reads it as it
//! reads a `--table`. serde cannot run in the compiler, and so the JSON is written a second time
//! here. A test holds the two to the same bytes. docs/formats.md specifies the section.
// All of this runs in the compiler, where a panic is a compile error.
#![allow(clippy::arithmetic_side_effects, clippy::indexing_slicing)]

mod json;

use crate::table::{declaration::Header, row_at};
use crate::{Row, Success, Table};
use json::Json;

/// Starts each record. Release 1.1 wrote none, and its faults know a domain by the name alone.
pub const MARKER: u8 = 2;

/// What the section holds for one domain.
#[derive(Debug)]
#[repr(C)]
pub struct Record<const LEN: usize> {
    /// It ends up as zero bytes, which a reader skips. A link without `retcode.x` fails on it.
    pub script: Option<&'static u8>,
    /// The result of [`record`].
    pub bytes: [u8; LEN],
}

/// How many bytes the [`record`] of `table` takes.
#[must_use]
pub const fn len(table: &Table) -> usize {
    let mut json = Json::new(&mut []);
    write_table(&mut json, table);
    1 + json.len() + 1
}

/// What the section holds for `table`: the marker, its JSON, and a zero byte. `LEN` is its [`len`].
#[must_use]
pub const fn record<const LEN: usize>(table: &Table) -> [u8; LEN] {
    let mut bytes = [0; LEN];
    bytes[0] = MARKER;
    write_table(&mut Json::new(bytes.split_at_mut(1).1), table);
    bytes
}

const fn write_table(json: &mut Json<'_>, table: &Table) {
    let header = &table.header;
    json.raw(r#"{"format":2,"name":"#).name(header.name);
    json.raw(r#","success":""#);
    match header.success {
        Success::Exactly(code) => json.number(code as i64),
        Success::AtLeast(lowest) => json.number(lowest as i64).raw(".."),
    };
    json.raw(r#"","notation":"#).name(header.notation.spelled());
    json.raw(r#","version":"#).text(header.version);
    json.raw(r#","docs":"#).text(header.docs);
    write_composition(json, header);

    json.raw(r#","codes":["#);
    let mut index = 0;
    while let Some(row) = row_at(table, index) {
        write_row(json.comma_before(index), &row);
        index += 1;
    }
    json.raw("]}");
}

const fn write_composition(json: &mut Json<'_>, header: &Header) {
    json.raw(r#","counts":"#);
    json.raw(if header.counts { "true" } else { "false" });

    json.raw(r#","masks":["#);
    let mut index = 0;
    while index < header.masks.len() {
        json.comma_before(index).number(header.masks[index]);
        index += 1;
    }

    json.raw(r#"],"includes":["#);
    let mut index = 0;
    while index < header.includes.len() {
        let include = &header.includes[index];
        json.comma_before(index);
        json.raw(r#"{"domain":"#).name(include.table.name());
        json.raw(r#","offset":"#).number(include.offset).raw("}");
        index += 1;
    }
    json.raw("]");
}

const fn write_row(json: &mut Json<'_>, row: &Row) {
    json.raw(r#"{"code":"#).number(row.code() as i64);
    json.raw(r#","name":"#).name(row.name());
    json.raw(r#","aliases":["#);
    let mut index = 0;
    while index < row.aliases().len() {
        json.comma_before(index).name(row.aliases()[index]);
        index += 1;
    }
    json.raw(r#"],"variant":"#).name(row.variant_name());
    json.raw(r#","kind":"#).name(row.kind().spelled());
    json.raw(r#","description":"#).text(row.description());
    json.raw("}");
}
