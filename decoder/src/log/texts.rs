//! From a number in a log to the text that a full build prints for it.

use retcode::{Status, catalog::Canonical};

use crate::{domain::Domain, table::Row};

/// The texts of one domain. A code has one only if all versions of the domain agree on it.
#[derive(Debug)]
pub struct Texts<'a> {
    versions: &'a [Domain],
    /// The text of each row, sorted by code. Formatting a text for each token would take most of
    /// the time, so all are written when the domain's first token is found.
    listed: Vec<(i32, String)>,
    /// The latest code that has no row, and its text. A log tends to repeat one failure.
    unlisted: (Option<i32>, String),
}

impl<'a> Texts<'a> {
    pub fn new(versions: &'a [Domain]) -> Self {
        Self {
            versions,
            listed: Vec::new(),
            unlisted: (None, String::new()),
        }
    }

    pub fn domain(&self) -> &'a [u8] {
        self.versions[0].name.as_bytes()
    }

    /// What a full build prints before `token`, up to the bracket.
    ///
    /// Firmware prints each code one way. Any other spelling is someone else's text, and has no label.
    pub fn label(&mut self, token: &[u8]) -> Option<&[u8]> {
        let number = str::from_utf8(&token[self.domain().len() + 1..]).ok()?;
        let code = number.parse::<Status<Canonical>>().ok()?.code();
        let text_of = |code| {
            let mut texts = self
                .versions
                .iter()
                .map(|domain| domain.read(code).to_string());
            let first = texts.next().unwrap_or_default();
            if texts.all(|text| text == first) {
                first
            } else {
                String::new()
            }
        };
        if self.listed.is_empty() {
            let text = |row: &Row| (row.code, text_of(row.code));
            self.listed.extend(self.versions[0].rows().map(text));
            self.listed.sort_unstable();
        }
        let text = match self.listed.binary_search_by_key(&code, |row| row.0) {
            Ok(rank) => &self.listed[rank].1,
            Err(_) => {
                let (last, text) = &mut self.unlisted;
                if last.replace(code) != Some(code) {
                    *text = text_of(code);
                }
                text
            }
        };
        let label = text.as_bytes().strip_suffix(b")")?.strip_suffix(token)?;
        label.ends_with(b"(").then_some(label)
    }
}
