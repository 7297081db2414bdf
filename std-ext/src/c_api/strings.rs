//! A domain's names or descriptions as C strings, laid out by the compiler.
//!
//! The core's columns have no NULs, to save flash, so an exported function gets a copy that has.
//! The compiler evaluates calls slowly, so each row is looked up once and the rest is plain loops.

use std::ffi::CStr;

use retcode::__siblings::{count_enabled, row_at};
use retcode::{Domain, Status};

/// The `ROWS` of the domain's [`CStrings`].
pub const fn count_rows<D: Domain>() -> usize {
    count_enabled(D::__ROWS)
}

/// The `BYTES` of the [`CStrings`] for `rows`.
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
    /// Each row's code and string.
    pub const fn of<D: Domain, const ROWS: usize>(self) -> [(i32, &'static str); ROWS] {
        let mut rows = [(0, ""); ROWS];
        let mut index = 0;
        while let Some(row) = row_at(const { &D::__TABLE }, index) {
            let text = match (cfg!(retcode_no_text), self, row.description()) {
                (true, ..) if D::__SUCCESS.contains(row.code()) => "success",
                (true, ..) => "unnamed code",
                (false, Self::Descriptions, Some(description)) => description,
                (false, ..) => row.name(),
            };
            rows[index] = (row.code(), text);
            index += 1;
        }
        rows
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

    /// The string for any code.
    pub fn get<D: Domain>(&self, status: Status<D>) -> &CStr {
        match self.listed(status.code()) {
            Some(text) => text,
            None if status.check().is_ok() => c"success",
            None => c"unlisted code",
        }
    }

    /// A scan will do, since text is asked for only after a failure.
    fn listed(&self, code: i32) -> Option<&CStr> {
        let &(_, start) = self.starts.iter().find(|&&(listed, _)| listed == code)?;
        CStr::from_bytes_until_nul(self.text.get(start as usize..)?).ok()
    }
}
