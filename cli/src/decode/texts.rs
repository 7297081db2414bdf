//! From a number in a log to the text that a full build prints for it.

use std::fmt::Write;

use retcode::{Status, catalog::Canonical};

use crate::table::{Row, Table};

/// The texts of one domain.
#[derive(Debug)]
pub struct Texts<'a> {
    table: &'a Table,
    /// By code. They are written in advance, as formatting would take most of the time.
    listed: Vec<(i32, String)>,
    /// The last code with no row. One fault tends to fill a log.
    unlisted: (Option<i32>, String),
}

impl<'a> Texts<'a> {
    pub fn new(table: &'a Table) -> Self {
        let text = |row: &Row| (row.code, table.text(row.code, Some(&row.name)).to_string());
        let mut listed: Vec<_> = table.codes.iter().map(text).collect();
        listed.sort_unstable();
        Self {
            table,
            listed,
            unlisted: (None, String::new()),
        }
    }

    pub fn domain(&self) -> &'a [u8] {
        self.table.name.as_bytes()
    }

    /// What a full build prints before `token`, up to the bracket.
    ///
    /// Firmware prints each code one way. Any other spelling is someone else's text, and has none.
    pub fn label(&mut self, token: &[u8]) -> Option<&[u8]> {
        let number = str::from_utf8(&token[self.domain().len() + 1..]).ok()?;
        let code = number.parse::<Status<Canonical>>().ok()?.code();
        let text = match self.listed.binary_search_by_key(&code, |row| row.0) {
            Ok(place) => &self.listed[place].1,
            Err(_) => {
                let (last, text) = &mut self.unlisted;
                if last.replace(code) != Some(code) {
                    text.clear();
                    let _ = write!(text, "{}", self.table.text(code, None));
                }
                text
            }
        };
        let label = text.as_bytes().strip_suffix(b")")?.strip_suffix(token)?;
        label.ends_with(b"(").then_some(label)
    }
}
