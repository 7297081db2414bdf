//! Declarations compile, hold their table, and keep descriptions as text.

mod c_header;
mod compiled;
mod text;
mod updated;
mod variants;

use std::process::Command;

use retcode::{Kind, Success};
use retcode_cli::table::{Row, Table};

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
    let row = |((name, description), code)| Row {
        code,
        name,
        aliases: Vec::new(),
        variant: None,
        kind: Kind::Other,
        description,
    };
    Table {
        codes: rows.into_iter().zip(1..).map(row).collect(),
        ..Table::new("acme", Success::Exactly(0))
    }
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
