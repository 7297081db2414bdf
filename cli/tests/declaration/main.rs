//! Declarations compile, hold their table, and keep descriptions as text.

mod c_header;
mod compiled;
mod text;
mod updated;
mod variants;

use std::process::Command;

use retcode::{Kind, Success};
use retcode_cli::domains::Domains;
use retcode_decoder::{Decoder, Row, Table, TableError};

/// What a command prints. It must succeed.
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// A table of failures, numbered from 1.
fn table(rows: impl IntoIterator<Item = (String, Option<String>)>) -> Table {
    let mut table = Table::new("acme", Success::Exactly(0));
    for ((name, description), code) in rows.into_iter().zip(1..) {
        let mut row = Row::new(code, name, Kind::Other);
        row.description = description;
        table.codes.push(row);
    }
    table
}

/// Words made of all that Markdown, rustdoc, rustc or clippy gives a meaning.
fn hostile_text(rng: &mut fastrand::Rng) -> String {
    const PIECES: &[&str] = &[
        "a",
        "B_c",
        "1",
        "1.",
        "2)",
        "```",
        "~~~",
        "---",
        "===",
        "|-|",
        "[x]",
        "[x]:",
        "<b>",
        "&lt;",
        "&#35;",
        "http://a.b",
        "*/",
        "//",
        "é",
        "\u{202e}",
        "\u{200b}",
        "\u{ad}",
        "\u{1b}",
        "\u{a0}",
        "\u{301}",
        "\u{2028}",
    ];
    let piece = |rng: &mut fastrand::Rng| match rng.bool() {
        true => rng.choice(PIECES).unwrap().to_string(),
        false => rng.char('!'..='~').to_string(),
    };
    let word = |rng: &mut fastrand::Rng| (0..rng.u8(1..4)).map(|_| piece(rng)).collect();
    let words: Vec<String> = (0..rng.u8(1..60)).map(|_| word(rng)).collect();
    words.join(" ")
}

/// The catalog and these tables.
fn domains(tables: Vec<Table>) -> Result<Domains, TableError> {
    let mut decoder = Decoder::new();
    decoder.add_tables(tables)?;
    Ok(Domains::new(decoder))
}
