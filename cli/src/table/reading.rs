//! What a code means in a table: its own row, else an included row, else its parts.

use std::{collections::HashMap, convert::Infallible, fmt, sync::OnceLock};

use retcode::__siblings::{Masks, Piece, write_label};
use retcode::Kind;

use super::{Include, Row, Table};

/// A code as the library reads it. It displays as a full build prints the code.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    table: &'a Table,
    code: i32,
    rows: Vec<&'a Row>,
    has_left_over: bool,
}

impl Table {
    /// The row for `code`, own or included.
    pub fn row(&self, code: i32) -> Option<&Row> {
        let &(include, position) = self.index.of(self).positions.get(&code)?;
        let rows = include.map_or(&self.codes, |include| &self.includes[include].rows);
        Some(&rows[position])
    }

    /// The include that brings the row for `code`, unless that row is the table's own.
    pub fn include_of(&self, code: i32) -> Option<&Include> {
        let &(include, _) = self.index.of(self).positions.get(&code)?;
        Some(&self.includes[include?])
    }

    /// Every row that names a code: the table's own, and then those that it includes.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        let included = self.includes.iter().flat_map(|include| &include.rows);
        self.codes.iter().chain(included)
    }

    /// Reads `code` as its own row, else as an included row, else as its parts.
    pub fn read(&self, code: i32) -> Reading<'_> {
        let mut reading = Reading {
            table: self,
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

    /// The masks that cut `code`. There are none for a success, which has no parts.
    fn masks_for(&self, code: i32) -> Masks<'_> {
        Masks {
            bits: if self.success.contains(code) {
                &[]
            } else {
                &self.index.of(self).mask_bits
            },
            negative: matches!(self.masks[..], [..0, ..]),
            success: self.success,
        }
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
            _ if self.table.success.contains(self.code) => Kind::Success,
            _ => Kind::Unlisted,
        }
    }

    /// The text before the bracket, such as `SQLITE_IOERR + ?` or `unlisted code`.
    pub fn label(&self) -> String {
        let mut text = self.to_string();
        text.truncate(text.rfind(" (").unwrap_or(0));
        text
    }
}

impl fmt::Display for Reading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { table, code, .. } = *self;
        let name_of = |code| table.row(code).map(|row| row.name.as_str());
        if self.is_parts() {
            write_label(f, table.masks_for(code).cut(code), name_of)?;
            table.text(code, Some("")).fmt(f)
        } else {
            table.text(code, name_of(code)).fmt(f)
        }
    }
}

/// A table's rows and masks in the form that reading needs. The first reading builds it, so the
/// table must not change after that.
#[derive(Debug, Default)]
pub struct Index(OnceLock<Built>);

#[derive(Debug)]
struct Built {
    /// For each code, the include that has its row, unless the row is the table's own, and the
    /// index of the row there.
    positions: HashMap<i32, (Option<usize>, usize)>,
    mask_bits: Vec<u32>,
}

impl Index {
    fn of(&self, table: &Table) -> &Built {
        self.0.get_or_init(|| {
            let included = table.includes.iter().enumerate();
            let included = included.map(|(number, include)| (Some(number), &include.rows));
            let lists = included.chain([(None, &table.codes)]);
            let positions = lists.flat_map(|(include, rows)| {
                let rows = rows.iter().enumerate();
                rows.map(move |(position, row)| (row.code, (include, position)))
            });
            let mask_bits = table.masks.iter().map(|mask| mask.unsigned_abs() as u32);
            Built {
                positions: positions.collect(),
                mask_bits: mask_bits.collect(),
            }
        })
    }
}

/// A copy starts empty, since its table may be about to change.
impl Clone for Index {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// An index says nothing that the rows do not, so it never makes two tables differ.
impl PartialEq for Index {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Index {}
