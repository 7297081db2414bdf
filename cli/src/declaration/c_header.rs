//! Writes a table as a C header, and reads the kinds and descriptions back from one.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use retcode::{Kind, Notation};

use super::literal;
use crate::import::printable;
use crate::table::{self, Row, Table, kind_name, signed_hex};

/// Tells `import` that the comments are ours, and so can be read back exactly.
const SIGNATURE: &str =
    " * Written by `retcode list --c`. Each comment gives a code's kind and description.";

/// The words that C or C++ do not allow as the name of a macro, or that the header itself uses.
const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char \
    class compl const constexpr continue decltype default defined delete do double else enum \
    explicit export extern false float for friend goto if inline int int32_t long mutable namespace \
    new noexcept not not_eq NULL nullptr operator or or_eq private protected public register \
    restrict return short signed sizeof static struct switch template this throw true try typedef \
    typeid typename union unsigned using virtual void volatile while xor xor_eq";

/// The kind and the description of each name.
pub(crate) type Listed<'a> = HashMap<&'a str, (Kind, Option<String>)>;

/// A header with a macro for each of the table's own names, and a function from code to name.
pub fn write(table: &Table) -> Result<String> {
    for name in table.codes.iter().flat_map(Row::names) {
        ensure!(
            name.is_ascii() && !RESERVED.split(' ').any(|word| word == name),
            "C or C++ cannot have a macro called `{name}`: rename it in the table"
        );
    }
    let stem = match table.name.replace('-', "_") {
        name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("domain_{name}"),
        name => name,
    };
    let guard = format!("RETCODE_{}_H", stem.to_ascii_uppercase());

    let mut text = introduction(table);
    text += &format!("#ifndef {guard}\n#define {guard}\n\n");
    text += "#include <stddef.h>\n#include <stdint.h>\n\n";
    for row in &table.codes {
        let description = row
            .description
            .as_deref()
            .map(|text| format!(" {}", escape(text)));
        text += &format!(
            "/* [{}]{} */\n",
            kind_name(row.kind),
            description.unwrap_or_default()
        );
        text += &format!(
            "#define {} {}\n",
            row.name,
            constant(row.code, table.notation)
        );
        for alias in &row.aliases {
            text += &format!("#define {alias} {}\n", row.name);
        }
    }
    Ok(text + &name_function(table, &stem) + "\n#endif\n")
}

/// What the comments say of each name, if [`write`] wrote `text`.
pub(crate) fn read(text: &str) -> Listed<'_> {
    let (mut listed, mut row) = (Listed::new(), None);
    for line in text.lines().skip_while(|&line| line != SIGNATURE) {
        match line
            .strip_prefix("#define ")
            .and_then(|rest| rest.split_once(' '))
        {
            Some((name, _)) => listed.extend(row.clone().map(|row| (name, row))),
            None => row = read_comment(line),
        }
    }
    listed
}

fn read_comment(line: &str) -> Option<(Kind, Option<String>)> {
    let (kind, text) = line
        .strip_prefix("/* [")?
        .strip_suffix(" */")?
        .split_once(']')?;
    let description = text.strip_prefix(' ').map(unescape);
    Some((table::parse_kind(kind).ok()?, description))
}

fn introduction(table: &Table) -> String {
    let version = table
        .version
        .as_deref()
        .map(|text| format!(", version {}", escape(text)));
    let mut lines = vec![
        format!(
            "The status codes of {}{}.",
            table.name,
            version.unwrap_or_default()
        ),
        match table.success {
            retcode::Success::Exactly(code) => {
                format!("Success is {}.", literal(code, table.notation))
            }
            rule => format!(
                "Success is {} or more.",
                table::success_text(rule).trim_end_matches('.')
            ),
        },
    ];
    if table.counts {
        lines.push("Some calls return a count.".into());
    }
    for include in &table.includes {
        let offset = signed_hex(include.offset);
        lines.push(format!(
            "It includes the codes of {}, plus {offset}. They have no macros here.",
            include.domain
        ));
    }
    if !table.masks.is_empty() {
        let masks: Vec<_> = table.masks.iter().map(|&mask| signed_hex(mask)).collect();
        lines.push(format!(
            "A code may be made of parts, by the masks {}.",
            masks.join(", ")
        ));
    }
    let lines: String = lines.iter().map(|line| format!(" * {line}\n")).collect();
    format!("/*\n{lines} *\n{SIGNATURE}\n */\n")
}

/// It names what `name()` names in Rust: included rows too, but not a code made of parts.
fn name_function(table: &Table, stem: &str) -> String {
    let mut text = format!(
        "\n/* The name of a code, or NULL if it has none. */\n\
         static inline const char *{stem}_code_name(int32_t retcode_code)\n\
         {{\n    switch (retcode_code) {{\n"
    );
    for row in table.rows() {
        let code = constant(row.code, table.notation);
        text += &format!("    case {code}: return \"{}\";\n", row.name);
    }
    text + "    default: return NULL;\n    }\n}\n"
}

/// A code as a constant that an `int32_t` compares equal to, even where `int` has 16 bits.
fn constant(code: i32, notation: Notation) -> String {
    let number = literal(code, notation);
    match (notation, code) {
        (_, 0..) => number,
        (Notation::Hex, _) => format!("((int32_t){number})"),
        // C has no negative literals, and the positive one would not fit.
        (_, i32::MIN) => format!("({} - 1)", literal(code + 1, notation)),
        // Where `int` has 16 bits, `0x8000` is unsigned, and stays positive when it is negated.
        (Notation::SignedHex, -0xffff..=-0x8000) => format!("({number}L)"),
        _ => format!("({number})"),
    }
}

/// Puts a backslash inside whatever would end the comment, start another, or be a trigraph.
fn escape(text: &str) -> String {
    let (mut escaped, mut previous) = (String::new(), ' ');
    for c in printable(text).chars() {
        if matches!(
            (previous, c),
            (_, '\\') | ('*', '/') | ('/', '*') | ('?', '?')
        ) {
            escaped.push('\\');
        }
        escaped.push(c);
        previous = c;
    }
    escaped
}

fn unescape(text: &str) -> String {
    let parts = text.split("\\\\").map(|part| part.replace('\\', ""));
    parts.collect::<Vec<_>>().join("\\")
}
