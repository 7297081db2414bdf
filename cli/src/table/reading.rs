//! What a code means in a table: its own row, else an included row, else its parts.

use std::{collections::HashMap, fmt, sync::OnceLock};

use retcode::Kind;

use super::{Include, Row, Table};

/// A code as the library reads it. It displays as a full build prints the code.
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    table: &'a Table,
    code: i32,
    rows: Vec<&'a Row>,
    is_parts: bool,
    has_left_over: bool,
}

impl Table {
    /// The row for `code`, own or included.
    pub fn row(&self, code: i32) -> Option<&Row> {
        let &(include, position) = self.index.of(self).get(&code)?;
        let rows = include.map_or(&self.codes, |include| &self.includes[include].rows);
        Some(&rows[position])
    }

    /// The include that brings the row for `code`, unless that row is the table's own.
    pub fn include_of(&self, code: i32) -> Option<&Include> {
        let &(include, _) = self.index.of(self).get(&code)?;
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
            rows: self.row(code).into_iter().collect(),
            is_parts: false,
            has_left_over: false,
        };
        if reading.rows.is_empty() && !self.success.contains(code) {
            let mut left_over = code;
            for &mask in &self.masks {
                let part = cut(code, mask);
                if let Some(row) = self.row(part).filter(|_| part != 0) {
                    reading.rows.push(row);
                    left_over = left_over.wrapping_sub(part);
                }
            }
            reading.is_parts = !reading.rows.is_empty();
            reading.has_left_over = reading.is_parts && left_over != 0;
        }
        reading
    }
}

fn cut(code: i32, mask: i64) -> i32 {
    let bits = mask.unsigned_abs() as i32;
    match mask {
        0.. => code & bits,
        _ if code < 0 => (code.wrapping_neg() & bits).wrapping_neg(),
        _ => 0,
    }
}

impl<'a> Reading<'a> {
    /// The code's one row, or its listed parts in the order of the masks, or nothing.
    pub fn rows(&self) -> &[&'a Row] {
        &self.rows
    }

    /// Whether the code has no row, but has a part that does.
    pub fn is_parts(&self) -> bool {
        self.is_parts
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
        let names = self.rows.iter().map(|row| row.name.as_str());
        let names: Vec<_> = names.chain(self.has_left_over.then_some("?")).collect();
        let label = (!names.is_empty()).then(|| names.join(" + "));
        self.table.text(self.code, label.as_deref()).fmt(f)
    }
}

/// Finds a table's rows by their code. It is filled by the first search, so the rows must not
/// change after that.
#[derive(Debug, Default)]
pub struct Index(OnceLock<HashMap<i32, Position>>);

/// Which include has a row, unless it is the table's own, and which of its rows it is.
type Position = (Option<usize>, usize);

impl Index {
    fn of(&self, table: &Table) -> &HashMap<i32, Position> {
        self.0.get_or_init(|| {
            let included = table.includes.iter().enumerate();
            let included = included.map(|(number, include)| (Some(number), &include.rows));
            let lists = included.chain([(None, &table.codes)]);
            let positions = lists.flat_map(|(include, rows)| {
                let rows = rows.iter().enumerate();
                rows.map(move |(position, row)| (row.code, (include, position)))
            });
            positions.collect()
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
