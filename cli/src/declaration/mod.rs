//! Prints a table as a `domain!` declaration.

mod doc_comment;
mod names;
mod variants;

use retcode::Notation;

pub(crate) use names::{respell, words};

use crate::table::{Table, success_text};

/// The declaration of `table`, which has passed [`Table::check`]. It ends in a newline.
///
/// Without a `type_name`, the enum is named after the domain.
pub fn write(table: &Table, type_name: Option<&str>) -> String {
    let mut table = table.clone();
    respell(&mut table.codes);
    let type_name = type_name.map_or_else(|| names::type_name(&table.name), String::from);

    let mut text = String::from("retcode::domain! {\n");
    text += &format!("    name: {:?},\n", table.name);
    text += &format!("    success: {},\n", success_text(table.success));
    if table.notation != Notation::Decimal {
        text += &format!("    notation: {:?},\n", table.notation);
    }
    for (field, value) in [("version", &table.version), ("docs", &table.docs)] {
        if let Some(value) = value {
            text += &format!("    {field}: {value:?},\n");
        }
    }

    text += &format!("\n    /// The status codes of `{}`.\n", table.name);
    let variants = variants::choose(&table.codes);
    if variants::are_repetitive(&variants, &type_name) {
        text += "    #[allow(clippy::enum_variant_names)]\n";
    }
    text += &format!("    pub enum {type_name} {{\n");
    for (row, variant) in table.codes.iter().zip(variants) {
        for line in doc_comment::lines(row.description.as_deref().unwrap_or_default()) {
            text += &format!("        {line}\n");
        }
        let value = literal(row.code, table.notation);
        let names = row.names().collect::<Vec<_>>().join(" | ");
        text += &format!("        {variant} = {value} => {names}: {:?},\n", row.kind);
    }
    text + "    }\n}\n"
}

fn literal(code: i32, notation: Notation) -> String {
    match (notation, code) {
        (Notation::Decimal, _) | (_, 0) => code.to_string(),
        (Notation::SignedHex, ..0) => format!("-{:#x}", code.unsigned_abs()),
        _ => format!("{code:#x}"),
    }
}
