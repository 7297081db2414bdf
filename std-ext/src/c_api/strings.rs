//! A domain's names or descriptions as C strings, laid out by the compiler.
//!
//! The core's columns have no NULs, to save flash, so an exported function gets its own copy with
//! NULs. The compiler evaluates calls slowly, so each row is looked up once and the rest is plain loops.

use std::ffi::CStr;

use retcode::__siblings::{header_of, meaning, row_at};
use retcode::{Domain, Error, Row, Status, Table};

use super::joined::Joined;

/// The number of rows in the domain's [`CStrings`], which counts the included rows too.
pub const fn count_rows<D: Domain>() -> usize {
    Column::Names.fill(const { &D::__TABLE }, None, &mut [], 0)
}

/// The number of bytes in the [`CStrings`] for `rows`.
pub const fn count_bytes(mut rows: &[(i32, &str)]) -> usize {
    let mut bytes = 0;
    while let [(_, text), rest @ ..] = rows {
        bytes += text.len() + 1;
        rows = rest;
    }
    bytes
}

/// Which of a row's strings is wanted.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    /// The vendor's name.
    Names,
    /// The description, or else the name.
    Descriptions,
}

impl Column {
    /// Each row's code and string. Where two rows have one code, the one that counts comes first.
    pub const fn of<D: Domain, const ROWS: usize>(self) -> [(i32, &'static str); ROWS] {
        let mut rows = [(0, ""); ROWS];
        self.fill(const { &D::__TABLE }, None, &mut rows, 0);
        rows
    }

    /// Writes a table's rows, and then those that it includes, into `rows` from the index `end` on.
    /// Gives the new end. Rows that do not fit are only counted.
    ///
    /// `offset` is what an included table adds to its codes. It is `None` for the exported table.
    const fn fill(
        self,
        table: &Table,
        offset: Option<i32>,
        rows: &mut [(i32, &'static str)],
        mut end: usize,
    ) -> usize {
        let header = header_of(table);
        let added = match offset {
            Some(offset) => offset,
            None => 0,
        };
        let mut index = 0;
        while let Some(row) = row_at(table, index) {
            index += 1;
            let is_success = header.success.contains(row.code());
            if is_success && offset.is_some() {
                continue;
            }
            if end < rows.len() {
                rows[end] = (row.code().wrapping_add(added), self.text(&row, is_success));
            }
            end += 1;
        }
        let mut includes = header.includes;
        while let [include, rest @ ..] = includes {
            let offset = added.wrapping_add(include.offset as i32);
            end = self.fill(include.table, Some(offset), rows, end);
            includes = rest;
        }
        end
    }

    const fn text(self, row: &Row, is_success: bool) -> &'static str {
        match (cfg!(retcode_no_text), self, row.description()) {
            (true, ..) if is_success => "success",
            (true, ..) => "unnamed code",
            (false, Self::Descriptions, Some(description)) => description,
            (false, ..) => row.name(),
        }
    }

    /// The string for an error that has no row. Only a code made of parts has text of its own.
    fn without_row<D: Domain>(self, error: Error<D>, joined: &Joined) -> &'static CStr {
        // The constant keeps a domain without masks from linking the core's text as well.
        if const { header_of(&D::__TABLE).masks.is_empty() } || error.parts().next().is_none() {
            return c"unlisted code";
        }
        let text = match self {
            Self::Names => None,
            Self::Descriptions => meaning(error.into()).map(|meaning| meaning.to_string()),
        };
        #[cfg(not(retcode_no_text))]
        let text = text.or_else(|| Some(retcode::__siblings::label(error.into()).collect()));
        text.and_then(|text| joined.keep(&text))
            .unwrap_or(c"unnamed code")
    }
}

/// One string for each row.
#[derive(Debug)]
pub struct CStrings<const ROWS: usize, const BYTES: usize> {
    /// Each code, and where its string starts. Searching the domain's own table at run time would
    /// link all of its text.
    starts: [(i32, u32); ROWS],
    text: [u8; BYTES],
}

impl<const ROWS: usize, const BYTES: usize> CStrings<ROWS, BYTES> {
    /// Copies the strings, and leaves a NUL after each.
    pub const fn new(rows: &[(i32, &str); ROWS]) -> Self {
        let (mut starts, mut text) = ([(0, 0); ROWS], [0; BYTES]);
        let (mut index, mut end) = (0, 0);
        while index < ROWS {
            let (code, string) = rows[index];
            starts[index] = (code, end as u32);
            let mut bytes = string.as_bytes();
            while let [byte, rest @ ..] = bytes {
                // C would stop reading at a NUL.
                text[end] = if *byte == 0 { b' ' } else { *byte };
                end += 1;
                bytes = rest;
            }
            end += 1;
            index += 1;
        }
        Self { starts, text }
    }

    /// The string for any code. `column` is the one that the rows came from.
    pub fn get<D: Domain>(&self, status: Status<D>, column: Column, joined: &Joined) -> &CStr {
        match (self.listed(status.code()), status.check()) {
            (Some(text), _) => text,
            (None, Ok(())) => c"success",
            (None, Err(error)) => column.without_row(error, joined),
        }
    }

    /// A scan is fast enough, since text is asked for only after a failure.
    fn listed(&self, code: i32) -> Option<&CStr> {
        let &(_, start) = self.starts.iter().find(|&&(listed, _)| listed == code)?;
        CStr::from_bytes_until_nul(self.text.get(start as usize..)?).ok()
    }
}
