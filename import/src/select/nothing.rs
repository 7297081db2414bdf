//! The end of an import that has found no codes.

use std::fmt;

use super::overview;
use crate::parse::header::Header;

/// The selection holds no code, or no failure code. The command exits with status 1.
#[derive(Debug)]
pub struct NothingSelected {
    pub text: String,
    pub lack: Lack,
}

/// What the header lacks, which tells what options are worth a trial.
#[derive(Clone, Copy, Debug)]
pub enum Lack {
    /// It has none of the selected names.
    Names,
    /// The values of the names use identifiers that nothing declares.
    Declarations,
    Other,
}

impl NothingSelected {
    /// The cause, followed by what could be selected instead.
    pub fn new(cause: &str, header: &Header) -> Self {
        Self {
            text: format!("{cause}\n{}", overview::write(header)),
            lack: Lack::Names,
        }
    }

    pub fn because(text: String) -> Self {
        Self {
            text,
            lack: Lack::Other,
        }
    }
}

impl fmt::Display for NothingSelected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for NothingSelected {}
