//! The text of a code. Nothing here is generic, so all domains share one copy.

use core::fmt::{self, Write};

use crate::{Notation, table::TEXT};

/// All that goes into `CL_OUT_OF_RESOURCES (opencl:-5)`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub name: Option<&'a str>,
    pub is_success: bool,
    pub domain: &'a str,
    pub notation: Notation,
    pub code: i32,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.name {
            None if !TEXT => None,
            None if self.is_success => Some("success"),
            None => Some("unlisted code"),
            name => name,
        };
        if let Some(label) = label {
            f.write_str(label)?;
            f.write_str(" (")?;
        }
        f.write_str(self.domain)?;
        f.write_char(':')?;
        self.notation.write(f, self.code)?;
        if label.is_some() {
            f.write_char(')')?;
        }
        Ok(())
    }
}

/// A code, and then its description if it has one.
pub(crate) struct Described<T>(pub(crate) T, pub(crate) Option<&'static str>);

impl<T: fmt::Display> fmt::Display for Described<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        if let Some(description) = self.1 {
            f.write_str(": ")?;
            f.write_str(description)?;
        }
        Ok(())
    }
}
