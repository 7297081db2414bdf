//! The answers of `lookup` and `list`, as columns for people and as JSON.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use retcode::Kind;
use serde::Serialize;

use crate::table::{self, Row, Table};
use crate::{lookup::Match, stored};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DOMAIN: Style = AnsiColor::Cyan.on_default();

/// A cell wider than this pushes out its own line, and not the whole column.
const MAX_WIDTH: usize = 48;

type Cell = (Style, String);

/// Makes text from a file safe to show: each character that could steer a terminal, or reorder what
/// it shows, becomes a space. Line feeds stay, as a message may have several lines.
pub fn harmless(text: &str) -> String {
    text.replace(|c| c != '\n' && steers(c), " ")
}

/// Whether `c` is a control character, a separator of lines, or has Unicode's `Bidi_Control`.
fn steers(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

/// One line for each match.
pub fn matches(matches: &[Match<'_>]) -> String {
    columns(
        matches
            .iter()
            .map(|found| line(found.table, found.row, found.negated)),
    )
}

/// One object for each match.
pub fn matches_json(matches: &[Match<'_>]) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        domain: &'a str,
        code: i32,
        name: &'a str,
        aliases: &'a [String],
        kind: String,
        description: Option<&'a str>,
        negated: bool,
    }
    let objects = matches.iter().map(|found| Object {
        domain: &found.table.name,
        code: found.row.code,
        name: &found.row.name,
        aliases: &found.row.aliases,
        kind: format!("{:?}", found.row.kind),
        description: found.row.description.as_deref(),
        negated: found.negated,
    });
    stored::json(&objects.collect::<Vec<_>>())
}

/// A domain's own line, and then one for each code.
pub fn table(table: &Table) -> String {
    let rows = table.codes.iter().map(|row| line(table, row, false));
    domains(std::slice::from_ref(table)) + "\n" + &columns(rows)
}

/// One line for each domain.
pub fn domains(tables: &[Table]) -> String {
    columns(tables.iter().map(|table| {
        let count = match table.codes.len() {
            1 => "1 code".into(),
            count => format!("{count} codes"),
        };
        let version = table
            .version
            .as_ref()
            .map(|text| format!("version: {text}"));
        [
            (DOMAIN, table.name.clone()),
            (PLAIN, count),
            (
                PLAIN,
                format!("success: {}", table::success_text(table.success)),
            ),
            (PLAIN, version.unwrap_or_default()),
        ]
    }))
}

/// One object for each domain: its header, as in a stored table.
pub fn domains_json(tables: &[Table]) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        name: &'a str,
        success: String,
        notation: String,
        version: Option<&'a str>,
        docs: Option<&'a str>,
    }
    let objects = tables.iter().map(|table| Object {
        name: &table.name,
        success: table::success_text(table.success),
        notation: format!("{:?}", table.notation),
        version: table.version.as_deref(),
        docs: table.docs.as_deref(),
    });
    stored::json(&objects.collect::<Vec<_>>())
}

fn line(table: &Table, row: &Row, negated: bool) -> [Cell; 4] {
    let colour = match row.kind {
        Kind::Success => AnsiColor::Green,
        kind if kind.is_failure() => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    let label = if negated { " (negated)" } else { "" };
    [
        (BOLD, row.names().collect::<Vec<_>>().join(" | ")),
        (DOMAIN, table.token(row.code) + label),
        (colour.on_default(), format!("{:?}", row.kind)),
        (PLAIN, row.description.clone().unwrap_or_default()),
    ]
}

/// Lines up cells, of which all but the last are ASCII.
fn columns<const N: usize>(lines: impl Iterator<Item = [Cell; N]>) -> String {
    let lines: Vec<_> = lines.collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widths = lines.iter().map(|cells| cells[column].1.len());
        widths
            .filter(|&width| width <= MAX_WIDTH)
            .max()
            .unwrap_or(0)
    });
    let mut out = String::new();
    for cells in &lines {
        let mut gap = 0;
        for ((style, text), width) in cells.iter().zip(widths) {
            if !text.is_empty() {
                // A table's text must not steer the terminal, or add lines.
                let text = text.replace(steers, " ");
                let _ = write!(out, "{:gap$}{style}{text}{style:#}", "");
            }
            gap = width.saturating_sub(text.len()) + 2;
        }
        out.push('\n');
    }
    out
}
