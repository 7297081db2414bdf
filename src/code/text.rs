//! The text of a code. Nothing here is generic, so all domains share one copy.

use core::fmt::{self, Write};

use crate::Notation;
use crate::table::parts::{Parts, Piece};
use crate::table::{Codes, Descriptions, TEXT};

/// The pieces of a text such as `CL_OUT_OF_RESOURCES (opencl:-5)`. What stands before the bracket is
/// called the label.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    /// The name of the code's row, if it has one.
    pub name: Option<&'a str>,
    /// Whether the code is inside the domain's `success`.
    pub is_success: bool,
    /// The domain's name.
    pub domain: &'a str,
    /// How the number is written.
    pub notation: Notation,
    /// The number.
    pub code: i32,
}

impl Text<'_> {
    /// The domain and the number alone, as in `opencl:-5`.
    pub fn token(&self) -> impl fmt::Display {
        DisplayWith(|f: &mut fmt::Formatter<'_>| {
            write!(f, "{}:", self.domain)?;
            self.notation.write(f, self.code)
        })
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if TEXT {
            f.write_str(match self.name {
                Some(name) => name,
                None if self.is_success => "success",
                None => Piece::Unlisted.text(),
            })?;
        }
        write_token(f, self.domain, self.notation, self.code)
    }
}

/// Writes what follows the label: ` (opencl:-5)`, or `opencl:-5` under `retcode_no_text`.
#[inline]
pub(super) fn write_token(
    f: &mut fmt::Formatter<'_>,
    domain: &str,
    notation: Notation,
    code: i32,
) -> fmt::Result {
    if TEXT {
        f.write_str(" (")?;
    }
    f.write_str(domain)?;
    f.write_char(':')?;
    notation.write(f, code)?;
    if TEXT {
        f.write_char(')')?;
    }
    Ok(())
}

/// Writes the label of an error: the name of its row, `A + B + ?`, or `unlisted code`.
///
/// # Errors
///
/// It fails only if `out` does.
pub fn write_label<'a>(
    out: &mut impl Write,
    parts: Parts<'_>,
    name_of: impl Fn(i32) -> Option<&'a str>,
) -> fmt::Result {
    parts.label(name_of, |piece| out.write_str(piece.text()))
}

/// Writes `: ` and the description of `code`. A code with no row gets those of its parts instead.
#[inline(always)] // Where the domain is known, this drops the code for parts unless it has some.
pub(super) fn write_description(
    f: &mut fmt::Formatter<'_>,
    codes: Codes,
    descriptions: Descriptions,
    code: i32,
    has_parts: bool,
) -> fmt::Result {
    let mut separator = ": ";
    let mut write = |code| match codes.description(descriptions, code) {
        Some(description) => {
            f.write_str(core::mem::replace(&mut separator, "; "))?;
            f.write_str(description)
        }
        None => Ok(()),
    };
    if has_parts && codes.runs.rank_of(code).is_none() {
        codes.parts(code).try_for_each(write)
    } else {
        write(code)
    }
}

/// Displays itself by calling the function that it holds.
pub(super) struct DisplayWith<F>(pub(super) F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for DisplayWith<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
