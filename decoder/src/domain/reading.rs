//! What a code means in a table: its own row, else an included row, else its parts.

use std::{convert::Infallible, fmt};

use retcode::__siblings::{Piece, write_label};
use retcode::Kind;

use super::indexed::Domain;
use crate::table::Row;

/// A code as the library reads it. It displays as a full build prints the code.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    domain: &'a Domain,
    code: i32,
    rows: Vec<&'a Row>,
    has_left_over: bool,
}

impl Domain {
    /// Reads `code` as its own row, else as an included row, else as its parts.
    pub fn read(&self, code: i32) -> Reading<'_> {
        let mut reading = Reading {
            domain: self,
            code,
            rows: Vec::new(),
            has_left_over: false,
        };
        let note = |piece| {
            match piece {
                Piece::Name(row) => reading.rows.push(row),
                Piece::LeftOver => reading.has_left_over = true,
                Piece::Plus | Piece::Unlisted => {}
            }
            Ok::<_, Infallible>(())
        };
        let Ok(()) = (self.masks_for(code).cut(code)).label(|part| self.row(part), note);
        reading
    }
}

impl<'a> Reading<'a> {
    /// The code's one row, or its listed parts in the order of the masks, or nothing.
    pub fn rows(&self) -> &[&'a Row] {
        &self.rows
    }

    /// Whether the code has no row, but has a part that does.
    pub fn is_parts(&self) -> bool {
        self.rows.first().is_some_and(|row| row.code != self.code)
    }

    /// Whether the listed parts leave some of the code's bits unexplained.
    pub fn has_left_over(&self) -> bool {
        self.has_left_over
    }

    /// The kind that the library gives the code.
    pub fn kind(&self) -> Kind {
        let mut kinds = self.rows.iter().map(|row| row.kind);
        match (kinds.clone().find(|kind| kind.is_failure()), kinds.next()) {
            (Some(failure), _) => failure,
            (None, Some(first)) if !self.has_left_over => first,
            _ if self.domain.success.contains(self.code) => Kind::Success,
            _ => Kind::Unlisted,
        }
    }

    /// The text before the bracket, such as `SQLITE_IOERR + ?` or `unlisted code`.
    pub fn label(&self) -> String {
        let mut label = String::new();
        self.write_label(&mut label)
            .expect("a string takes any text");
        label
    }

    fn write_label(&self, out: &mut impl fmt::Write) -> fmt::Result {
        let Self { domain, code, .. } = *self;
        if self.rows.is_empty() && domain.success.contains(code) {
            return out.write_str("success");
        }
        let name_of = |code| domain.row(code).map(|row| row.name.as_str());
        write_label(out, domain.masks_for(code).cut(code), name_of)
    }
}

impl fmt::Display for Reading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_label(f)?;
        write!(f, " ({})", self.domain.text(self.code, None).token())
    }
}
