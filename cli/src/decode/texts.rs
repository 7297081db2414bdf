//! From a number in a log to the text that a full build prints for it.

use std::fmt::Write;

use retcode::{Status, catalog::Canonical};

use crate::table::{Row, Table};

/// The texts of one domain.
#[derive(Debug)]
pub struct Texts<'a> {
    table: &'a Table,
    /// The text of each row, sorted by code. Formatting a text for each token would take most of
    /// the time, so all are written when the domain's first token is found.
    listed: Vec<(i32, String)>,
    /// The latest code that has no row, and its text. A log tends to repeat one failure.
    unlisted: (Option<i32>, String),
}

impl<'a> Texts<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self {
            table,
            listed: Vec::new(),
            unlisted: (None, String::new()),
        }
    }

    pub fn domain(&self) -> &'a [u8] {
        self.table.name.as_bytes()
    }

    /// What a full build prints before `token`, up to the bracket.
    ///
    /// Firmware prints each code one way. Any other spelling is someone else's text, and has no label.
    pub fn label(&mut self, token: &[u8]) -> Option<&[u8]> {
        let number = str::from_utf8(&token[self.domain().len() + 1..]).ok()?;
        let code = number.parse::<Status<Canonical>>().ok()?.code();
        if self.listed.is_empty() {
            let text = |row: &Row| (row.code, self.table.read(row.code).to_string());
            self.listed.extend(self.table.rows().map(text));
            self.listed.sort_unstable();
        }
        let text = match self.listed.binary_search_by_key(&code, |row| row.0) {
            Ok(rank) => &self.listed[rank].1,
            Err(_) => {
                let (last, text) = &mut self.unlisted;
                if last.replace(code) != Some(code) {
                    text.clear();
                    let _ = write!(text, "{}", self.table.read(code));
                }
                text
            }
        };
        let label = text.as_bytes().strip_suffix(b")")?.strip_suffix(token)?;
        label.ends_with(b"(").then_some(label)
    }
}
