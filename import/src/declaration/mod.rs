//! A table as source code: written as a `domain!` declaration or a C header, and read back.

pub mod c_header;
mod doc_comment;
mod names;
pub mod read;
mod value;
pub(crate) mod variants;

use std::collections::HashMap;

use anyhow::{Result, ensure};
use retcode::{Notation, Success};

pub(crate) use names::{respell, words};
pub use value::ValuePath;
pub(crate) use value::literal;

use crate::domains::{self, Domains};
use crate::table::{Row, Table, kind_name, notation_name, signed_hex};

/// The declaration of `table`, which has passed [`Table::check`]. It ends in a newline.
///
/// With a `path`, each value is written as a constant of that module, and not as a number.
pub fn write(table: &Table, path: Option<&ValuePath>) -> String {
    let type_of = |domain: &str| match domains::type_name(domain) {
        Some(name) if domain != table.name => format!("retcode::catalog::{name}"),
        _ => names::type_name(domain),
    };
    write_as(table, &type_of, path)
}

/// The declarations of `table` and of each domain that it includes, which compile together.
///
/// A catalog domain's enum has the name that it has in the catalog.
pub fn write_with_includes(table: &Table, domains: &Domains) -> Result<String> {
    let (mut tables, mut types, mut taken) = (vec![table], HashMap::new(), names::Taken::new(&[]));
    let mut claim = |domain: &str| {
        let in_catalog = domains::type_name(domain).map(String::from);
        taken.claim_numbered(&in_catalog.unwrap_or_else(|| names::type_name(domain)))
    };
    types.insert(&*table.name, claim(&table.name));
    let mut done = 0;
    while let Some(&table) = tables.get(done) {
        ensure!(
            !table.codes.is_empty(),
            "`{}` has no row of its own, and `domain!` needs one: add its success code",
            table.name
        );
        for include in &table.includes {
            ensure!(
                !include.is_replaced,
                "`{}` includes the catalog's `{}`, and one of your tables has that name too: \
                 rename your table",
                table.name,
                include.domain
            );
            types.entry(&include.domain).or_insert_with(|| {
                tables.extend(domains.get(&include.domain));
                claim(&include.domain)
            });
        }
        done += 1;
    }
    let write = |table| write_as(table, &|domain| types[domain].clone(), None);
    Ok(tables.into_iter().map(write).collect::<Vec<_>>().join("\n"))
}

/// The lines that declare one row, without indentation.
pub(crate) fn row_lines(row: &Row, variant: &str, value: &str) -> Vec<String> {
    let mut lines = doc_comment::lines(row.description.as_deref().unwrap_or_default());
    let names = row.names().collect::<Vec<_>>().join(" | ");
    lines.push(format!(
        "{variant} = {value} => {names}: {},",
        kind_name(row.kind)
    ));
    lines
}

/// The text of a row's value.
pub(crate) fn row_value(row: &Row, notation: Notation, path: Option<&ValuePath>) -> String {
    path.map_or_else(|| literal(row.code, notation), |path| path.to(&row.name))
}

fn write_as(table: &Table, type_of: &dyn Fn(&str) -> String, path: Option<&ValuePath>) -> String {
    let mut table = table.clone();
    respell(&mut table.codes);
    let type_name = type_of(&table.name);

    let mut text = String::from("retcode::domain! {\n");
    for (field, value) in fields(&table, type_of, path) {
        text.extend(value.map(|value| format!("    {field}: {value},\n")));
    }
    text += &format!("\n    /// The status codes of `{}`.\n", table.name);
    let variants = variants::choose(&table.codes);
    if variants::are_repetitive(&variants, &type_name) {
        text += "    #[allow(clippy::enum_variant_names)]\n";
    }
    text += &format!("    pub enum {type_name} {{\n");
    for (row, variant) in table.codes.iter().zip(variants) {
        for line in row_lines(row, &variant, &row_value(row, table.notation, path)) {
            text += &format!("        {line}\n");
        }
    }
    text + "    }\n}\n"
}

/// The fields of the declaration's header. One that has its default is `None`.
fn fields(
    table: &Table,
    type_of: &dyn Fn(&str) -> String,
    path: Option<&ValuePath>,
) -> [(&'static str, Option<String>); 8] {
    let quoted = |text: &String| format!("{text:?}");
    let list = |items: Vec<String>| (!items.is_empty()).then(|| format!("[{}]", items.join(", ")));
    let masks = table.masks.iter().map(|&mask| signed_hex(mask));
    let includes = table.includes.iter().map(|include| match include.offset {
        0 => type_of(&include.domain),
        offset => format!("{} at {}", type_of(&include.domain), signed_hex(offset)),
    });
    let notation = (table.notation != Notation::Decimal).then(|| notation_name(table.notation));
    [
        ("name", Some(quoted(&table.name))),
        ("success", Some(success(table, path))),
        ("notation", notation.map(Into::into)),
        ("version", table.version.as_ref().map(quoted)),
        ("docs", table.docs.as_ref().map(quoted)),
        ("counts", table.counts.then(|| "true".into())),
        ("masks", list(masks.collect())),
        ("includes", list(includes.collect())),
    ]
}

fn success(table: &Table, path: Option<&ValuePath>) -> String {
    let Success::Exactly(code) = table.success else {
        return crate::table::success_text(table.success);
    };
    match table.codes.iter().find(|row| row.code == code) {
        Some(row) => row_value(row, table.notation, path),
        None => literal(code, table.notation),
    }
}
