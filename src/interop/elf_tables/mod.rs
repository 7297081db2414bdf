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

/// Writes the table of a domain into the section `.retcode`.
///
/// The macro is defined twice, because a `cfg(feature)` inside it would be judged in the user's
/// crate. build.rs has the same condition.
#[cfg(all(
    feature = "elf-tables",
    target_os = "none",
    not(target_family = "wasm")
))]
#[doc(hidden)]
#[macro_export]
macro_rules! __elf_table {
    ($Domain:ident) => {
        const _: () = {
            const __TABLE: &$crate::Table = &<$Domain as $crate::__private::Declared>::__TABLE;

            // This is sound because the section holds only bytes that no code reads or runs.
            #[unsafe(link_section = ".retcode")]
            #[used]
            static __RECORD: [::core::primitive::u8; $crate::__private::elf_tables::len(__TABLE)] =
                $crate::__private::elf_tables::record(__TABLE);
        };
    };
}

/// Does nothing, since the feature is off or the target has an operating system.
#[cfg(not(all(
    feature = "elf-tables",
    target_os = "none",
    not(target_family = "wasm")
)))]
#[doc(hidden)]
#[macro_export]
macro_rules! __elf_table {
    ($Domain:ident) => {};
}

/// How many bytes the [`record`] of `table` takes.
#[must_use]
pub const fn len(table: &Table) -> usize {
    let mut json = Json::new(&mut []);
    write_table(&mut json, table);
    json.len() + 1
}

/// What the section holds for `table`: its JSON, and a zero byte. `LEN` is its [`len`].
#[must_use]
pub const fn record<const LEN: usize>(table: &Table) -> [u8; LEN] {
    let mut bytes = [0; LEN];
    write_table(&mut Json::new(&mut bytes), table);
    bytes
}

const fn write_table(json: &mut Json<'_>, table: &Table) {
    let header = &table.header;
    let is_flat = !header.counts && header.masks.is_empty() && header.includes.is_empty();
    json.raw(r#"{"format":"#)
        .number(if is_flat { 1 } else { 2 });
    json.raw(r#","name":"#).name(header.name);
    json.raw(r#","success":""#);
    match header.success {
        Success::Exactly(code) => json.number(code as i64),
        Success::AtLeast(lowest) => json.number(lowest as i64).raw(".."),
    };
    json.raw(r#"","notation":"#).name(header.notation.spelled());
    json.raw(r#","version":"#).text(header.version);
    json.raw(r#","docs":"#).text(header.docs);
    if !is_flat {
        write_fields_of_format_2(json, header);
    }

    json.raw(r#","codes":["#);
    let mut index = 0;
    while let Some(row) = row_at(table, index) {
        write_row(json.comma_before(index), &row);
        index += 1;
    }
    json.raw("]}");
}

const fn write_fields_of_format_2(json: &mut Json<'_>, header: &Header) {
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
