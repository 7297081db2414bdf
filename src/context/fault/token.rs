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

/// Prints `fault(DOMAIN/CODE@FILE/LINE)`. The domain and the file are hashes of six hex digits, and
/// the code and the line are decimal. A line that does not fit is printed as `?`.
///
/// A crash has the domain `000000`, and its cause and address lie in the last two fields.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_open(f, *self)?;
        f.write_char(')')
    }
}

/// Writes the token without its closing bracket.
#[inline]
pub(crate) fn write_open(f: &mut fmt::Formatter<'_>, fault: Fault) -> fmt::Result {
    f.write_str(TOKEN_START)?;
    write_hash(f, fault.domain_hash())?;
    Notation::Decimal.write(f, fault.0.code)?;
    f.write_char('@')?;
    write_hash(f, fault.file_hash())?;
    match fault.0.line {
        UNKNOWN_LINE => f.write_char('?'),
        line => Notation::Decimal.write(f, line.into()),
    }
}

/// Writes a hash, and the `/` that follows it.
fn write_hash(f: &mut fmt::Formatter<'_>, hash: u32) -> fmt::Result {
    write_hex(f, hash << 8, 6)?;
    f.write_char('/')
}

/// Writes the highest `digits` of the eight hex digits of `number`.
pub(crate) fn write_hex(f: &mut fmt::Formatter<'_>, mut number: u32, digits: u32) -> fmt::Result {
    for _ in 0..digits {
        f.write_char(char::from_digit(number >> 28, 16).unwrap_or_default())?;
        number <<= 4;
    }
    Ok(())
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
        let mut rest = text.trim();
        match parse_open(&mut rest, b')', Cause::Shape) {
            Ok(_) if !rest.is_empty() => Err(ParseFaultError(Cause::Shape)),
            result => result.map_err(ParseFaultError),
        }
    }
}

/// Takes a token off `rest`, up to and with the mark `end` that follows its line. The error is
/// `shape` if a mark is missing.
pub(crate) fn parse_open(rest: &mut &str, end: u8, shape: Cause) -> Result<Fault, Cause> {
    let mut field = |label, end| take(rest, label, end).ok_or(shape);
    let domain = field(TOKEN_START, b'/')?;
    let (code, file, line) = (field("", b'@')?, field("", b'/')?, field("", end)?);
    #[expect(clippy::manual_contains, reason = "`contains` would link `memchr`")]
    if line.as_bytes().iter().any(|&byte| byte == b'/') {
        return Err(shape);
    }

    let domain = parse_hex(domain, 6).ok_or(Cause::Hash)?;
    let file = parse_hex(file, 6).ok_or(Cause::Hash)?;
    let code: i32 = code.parse().map_err(|_| Cause::Code)?;
    let line = match line.parse() {
        Ok(line) if line != UNKNOWN_LINE => line,
        _ if line == "?" => UNKNOWN_LINE,
        _ => return Err(Cause::Line),
    };
    let last = file >> 8 | u32::from(line) << 16;
    Fault::from_words([code.cast_unsigned(), domain | file << 24, last]).ok_or(match domain {
        0 => Cause::UnknownCrash,
        _ => Cause::Line,
    })
}

/// Takes `label`, a field and the mark `end` off `rest`, and gives the field.
// `split_once` and `bytes().position(..)` would each link a panic.
pub(crate) fn take<'a>(rest: &mut &'a str, label: &str, end: u8) -> Option<&'a str> {
    let (start, text) = rest.split_at_checked(label.len())?;
    let index = text.as_bytes().iter().position(|&byte| byte == end)?;
    let (field, after) = text.split_at_checked(index)?;
    *rest = after.get(1..)?;
    start.eq_ignore_ascii_case(label).then_some(field)
}

/// Reads exactly `digits` hex digits, so that a number which has lost one is refused.
pub(crate) fn parse_hex(text: &str, digits: usize) -> Option<u32> {
    let push = |number: u32, digit| Some(number << 4 | char::from(digit).to_digit(16)?);
    let number = text.bytes().try_fold(0, push);
    number.filter(|_| text.len() == digits)
}

/// The error of parsing a [`Fault`] or a [`HistoryEntry`](crate::HistoryEntry). Its text names the
/// cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseFaultError(pub(crate) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Shape,
    Hash,
    UnknownCrash,
    Code,
    Line,
    EntryShape,
    CountOrStart,
    BuildOrSequence,
}

impl fmt::Display for ParseFaultError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Cause::Shape => "expected a token of the form fault(DOMAIN/CODE@FILE/LINE)",
            Cause::Hash => "a fault's domain and file are six hex digits each",
            Cause::UnknownCrash => {
                "no domain has the hash 000000, and this is no crash that this release knows"
            }
            Cause::Code => "a fault's code is a decimal number that fits in an i32",
            Cause::Line => "a fault's line is a number from 1 to 65534, or `?`",
            Cause::EntryShape => {
                "expected a token of the form \
                 fault(DOMAIN/CODE@FILE/LINE/count=COUNT/start=START/build=BUILD/seq=SEQUENCE)"
            }
            Cause::CountOrStart => "an entry's count and start are decimal numbers up to 65535",
            Cause::BuildOrSequence => "an entry's build and sequence are eight hex digits each",
        })
    }
}

impl core::error::Error for ParseFaultError {}
