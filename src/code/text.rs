//! The text of a code. Nothing here is generic, so all domains share one copy.

use core::fmt::{self, Write};

use crate::Notation;
use crate::table::parts::{Masks, Parts, Term};
use crate::table::{Codes, Descriptions, Names, TEXT};

/// All that goes into `CL_OUT_OF_RESOURCES (opencl:-5)`. What stands before the bracket is the label.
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

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if TEXT {
            f.write_str(match self.name {
                Some(name) => name,
                None if self.is_success => "success",
                None => "unlisted code",
            })?;
            f.write_str(" (")?;
        }
        f.write_str(self.domain)?;
        f.write_char(':')?;
        self.notation.write(f, self.code)?;
        if TEXT {
            f.write_char(')')?;
        }
        Ok(())
    }
}

impl Text<'_> {
    /// Writes the text, with the names of the parts as its label if the code has no row.
    #[inline(always)] // Where the domain is known, this drops the code for parts unless it has some.
    pub(super) fn write(
        self,
        f: &mut fmt::Formatter<'_>,
        codes: Codes,
        names: &Names,
    ) -> fmt::Result {
        match codes.masks() {
            Some(masks) if TEXT => self.write_with_parts(f, masks, codes, names),
            _ => fmt::Display::fmt(&self, f),
        }
    }

    fn write_with_parts(
        mut self,
        f: &mut fmt::Formatter<'_>,
        masks: &Masks<'_>,
        codes: Codes,
        names: &Names,
    ) -> fmt::Result {
        if self.name.is_none()
            && write_parts(f, masks.cut(self.code), |part| codes.name(names, part))?
        {
            // The label has been written.
            self.name = Some("");
        }
        fmt::Display::fmt(&self, f)
    }
}

/// Writes the label `A + B + ?`, and tells whether there was any listed part to write.
///
/// # Errors
///
/// It fails only if `out` does.
pub fn write_parts<'a>(
    out: &mut impl Write,
    parts: Parts<'_>,
    name_of: impl Fn(i32) -> Option<&'a str>,
) -> Result<bool, fmt::Error> {
    let mut any = false;
    for term in parts.terms(name_of) {
        if any {
            out.write_str(" + ")?;
        }
        out.write_str(match term {
            Term::Listed(name) => name,
            Term::LeftOver => "?",
        })?;
        any = true;
    }
    Ok(any)
}

/// Writes `: ` and the description of `code`. A code with no row gets those of its parts instead.
#[inline(always)] // Where the domain is known, this drops the code for parts unless it has some.
pub(super) fn write_description(
    f: &mut fmt::Formatter<'_>,
    codes: Codes,
    descriptions: Descriptions,
    code: i32,
) -> fmt::Result {
    let mut separator = ": ";
    let mut write = |code| match codes.description(descriptions, code) {
        Some(description) => {
            f.write_str(core::mem::replace(&mut separator, "; "))?;
            f.write_str(description)
        }
        None => Ok(()),
    };
    match codes.masks() {
        Some(masks) if codes.runs.rank_of(code).is_none() => masks.cut(code).try_for_each(write),
        _ => write(code),
    }
}

/// Displays itself by calling the function that it holds.
pub(super) struct DisplayWith<F>(pub(super) F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for DisplayWith<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
