//! A domain's names or descriptions as C strings, laid out by the compiler.
//!
//! The core's columns have no NULs, to save flash, so an exported function gets a copy that has.

use std::ffi::CStr;

use retcode::__private::{place_of, row_at};
use retcode::{Domain, Status};

/// Which of a row's strings is wanted.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    /// The vendor's name.
    Names,
    /// The description, or else the name.
    Descriptions,
}

impl Column {
    /// The `ROWS` and `BYTES` of the column's [`CStrings`].
    pub const fn size<D: Domain>(self) -> (usize, usize) {
        let (mut rows, mut bytes) = (0, 0);
        while let Some(row) = row_at(&D::__TABLE, rows) {
            rows += 1;
            bytes += self.text(Status::<D>::new(row.code())).len() + 1;
        }
        (rows, bytes)
    }

    /// Asks the status, because a `Row` has its text even under `retcode_no_text`.
    const fn text<D: Domain>(self, listed: Status<D>) -> &'static str {
        if let Self::Descriptions = self
            && let Some(description) = listed.description()
        {
            description
        } else if let Some(name) = listed.name() {
            name
        } else if listed.check().is_ok() {
            "success"
        } else {
            "unnamed code"
        }
    }
}

/// One string for each row.
#[derive(Debug)]
pub struct CStrings<const ROWS: usize, const BYTES: usize> {
    /// Each code, ascending, and where its string starts. Searching the domain's own table at run
    /// time would link all of its text.
    starts: [(i32, u32); ROWS],
    text: [u8; BYTES],
}

impl<const ROWS: usize, const BYTES: usize> CStrings<ROWS, BYTES> {
    /// Copies the column. It runs in the compiler.
    pub const fn new<D: Domain>(column: Column) -> Self {
        let (mut starts, mut text) = ([(0, 0); ROWS], [0; BYTES]);
        let (mut index, mut end) = (0, 0);
        while let Some(row) = row_at(&D::__TABLE, index)
            && let Some(place) = place_of(&D::__TABLE, row.code())
        {
            starts[place] = (row.code(), end as u32);
            let mut bytes = column.text(Status::<D>::new(row.code())).as_bytes();
            while let [byte, rest @ ..] = bytes {
                // C would stop reading at a NUL.
                text[end] = if *byte == 0 { b' ' } else { *byte };
                end += 1;
                bytes = rest;
            }
            // The terminator is there already.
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

    fn listed(&self, code: i32) -> Option<&CStr> {
        let place = self.starts.binary_search_by_key(&code, |row| row.0).ok()?;
        let (_, start) = *self.starts.get(place)?;
        CStr::from_bytes_until_nul(self.text.get(start as usize..)?).ok()
    }
}
