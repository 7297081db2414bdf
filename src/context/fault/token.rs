//! A fault as text: `fault(DOMAIN/CODE@FILE/LINE)`.
//!
//! The token has no colon, so no part of it reads as a `domain:code` token. It ends with a bracket,
//! so a log that was cut short never shows another line.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::UNKNOWN_LINE;
use crate::{Fault, Notation};

/// How every token starts. It goes on to the first `)`.
pub const TOKEN_START: &str = "fault(";

/// The length of the longest token, in bytes.
pub const MAX_TOKEN_LEN: usize = "fault(ffffff/-2147483648@ffffff/65534)".len();

/// Prints `fault(DOMAIN/CODE@FILE/LINE)`. The domain and the file are hashes of six hex digits, and
/// the code and the line are decimal. A line that does not fit is printed as `?`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "std")]
        crate::code::announce::announce(self, f);
        f.write_str(TOKEN_START)?;
        write_hash(f, self.domain_hash())?;
        Notation::Decimal.write(f, self.code)?;
        f.write_char('@')?;
        write_hash(f, self.file_hash())?;
        match self.line {
            UNKNOWN_LINE => f.write_char('?')?,
            line => Notation::Decimal.write(f, line.into())?,
        }
        f.write_char(')')
    }
}

/// Writes six hex digits, and the `/` that follows them.
fn write_hash(f: &mut fmt::Formatter<'_>, mut hash: u32) -> fmt::Result {
    for _ in 0..6 {
        f.write_char(char::from_digit(hash >> 20 & 0xf, 16).unwrap_or_default())?;
        hash <<= 4;
    }
    f.write_char('/')
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the token that `Display` prints, in any letter case and with white space around it.
impl FromStr for Fault {
    type Err = ParseFaultError;

    fn from_str(text: &str) -> Result<Self, ParseFaultError> {
        parse(text.trim()).map_err(ParseFaultError)
    }
}

fn parse(token: &str) -> Result<Fault, Cause> {
    let [domain, code, file, line] = split(token).ok_or(Cause::Shape)?;
    let domain = parse_hash(domain).ok_or(Cause::Hash)?;
    if domain == 0 {
        return Err(Cause::NoDomain);
    }
    let file = parse_hash(file).ok_or(Cause::Hash)?;
    let code = code.parse().map_err(|_| Cause::Code)?;
    let line = match line.parse() {
        Ok(line @ 1..=65_534) => line,
        _ if line == "?" => UNKNOWN_LINE,
        _ => return Err(Cause::Line),
    };
    Ok(Fault::new(domain, code, file, line.into()))
}

/// The token's four fields.
fn split(token: &str) -> Option<[&str; 4]> {
    let (start, rest) = token.split_at_checked(TOKEN_START.len())?;
    let (domain, rest) = split_at_mark(rest, b'/')?;
    let (code, rest) = split_at_mark(rest, b'@')?;
    let (file, rest) = split_at_mark(rest, b'/')?;
    let (line, rest) = split_at_mark(rest, b')')?;
    (start.eq_ignore_ascii_case(TOKEN_START) && rest.is_empty())
        .then_some([domain, code, file, line])
}

/// Does what `str::split_once` does, whose searcher has a path that panics.
fn split_at_mark(text: &str, mark: u8) -> Option<(&str, &str)> {
    // `bytes().position(..)` would link a panic under `overflow-checks`.
    let index = text.as_bytes().iter().position(|&byte| byte == mark)?;
    let (before, rest) = text.split_at_checked(index)?;
    Some((before, rest.get(1..)?))
}

fn parse_hash(digits: &str) -> Option<u32> {
    let push = |hash: u32, digit| Some(hash << 4 | char::from(digit).to_digit(16)?);
    digits
        .bytes()
        .try_fold(0, push)
        .filter(|_| digits.len() == 6)
}

/// The error of parsing a [`Fault`]. Its text names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseFaultError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cause {
    Shape,
    Hash,
    NoDomain,
    Code,
    Line,
}

impl fmt::Display for ParseFaultError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Cause::Shape => "expected a token of the form fault(DOMAIN/CODE@FILE/LINE)",
            Cause::Hash => "a fault's domain and file are six hex digits each",
            Cause::NoDomain => "no domain has the hash 000000",
            Cause::Code => "a fault's code is a decimal number that fits in an i32",
            Cause::Line => "a fault's line is a number from 1 to 65534, or `?`",
        })
    }
}

impl core::error::Error for ParseFaultError {}
