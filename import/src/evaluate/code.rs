//! What becomes of a selected name: a code, or the reason why it is none.

use std::fmt;

use retcode::Kind;

use crate::parse::{header::Name, lexer::Token};

/// A name that stands for a code.
#[derive(Clone, Debug)]
pub struct Code<'a> {
    pub name: &'a Name<'a>,
    pub value: i32,
    /// Whether the header writes it with a hexadecimal number, or `None` if with no number at all.
    pub is_hex: Option<bool>,
    pub has_minus: bool,
    /// The macros on its line of the source. An enumerator's definition no longer shows them.
    pub macros_used: Vec<&'a str>,
    pub description: Option<String>,
    /// Whether the header advises against this name, in an attribute, a macro or a comment.
    pub is_deprecated: bool,
    /// Its kind, in a header that `retcode list --c` wrote.
    pub kind: Option<Kind>,
}

impl<'a> Code<'a> {
    pub fn new(name: &'a Name<'a>, value: i32, expansion: &[Token]) -> Self {
        // An enumerator expands to itself, and its definition is expanded already.
        let terms = || expansion.iter().map(|token| token.text).chain(name.terms());
        let numbers = terms().filter(|term| term.starts_with(|c: char| c.is_ascii_digit()));
        let has_minus = terms().any(|term| term == "-");
        let deprecates = |term: &str| term.to_ascii_lowercase().contains("deprecated");
        Self {
            name,
            value,
            // A value with its top bit set is a pattern of bits, however it was put together.
            is_hex: numbers
                .map(|number| number.contains(['x', 'X']) || value < -0xffff && !has_minus)
                .max(),
            has_minus,
            macros_used: Vec::new(),
            description: None,
            is_deprecated: name.is_deprecated || name.terms().any(deprecates),
            kind: None,
        }
    }
}

/// Why a name has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its value uses this identifier, which nothing declares.
    Undeclared(String),
    /// The compiler refused it with this message.
    Error(String),
    /// Its value depends on this macro, which a header that was skipped may define.
    Undecided(String),
    Other(&'static str),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undeclared(word) => {
                write!(
                    f,
                    "it is not an integer constant (`{word}` is not declared)"
                )
            }
            Self::Error(error) => write!(f, "it is not an integer constant ({error})"),
            Self::Undecided(word) => write!(
                f,
                "its value depends on {word}, which a skipped header may define: pass -D, or --keep"
            ),
            Self::Other(reason) => f.write_str(reason),
        }
    }
}
