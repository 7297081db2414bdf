//! An entry as text: its fault's token, with four more fields before the closing bracket.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::HistoryEntry;
use crate::context::fault::token::{self, Cause, parse_hex, write_hex};
use crate::{Notation, ParseFaultError};

/// The length of the longest token of a fault or an entry, in bytes.
pub const MAX_TOKEN_LEN: usize =
    "fault(ffffff/-2147483648@ffffff/65534/count=65535/start=65535/build=ffffffff/seq=ffffffff)"
        .len();

/// Prints `fault(DOMAIN/CODE@FILE/LINE/count=3/start=1/build=1a2b3c4d/seq=00000302)`, which
/// `retcode decode` reads.
impl fmt::Display for HistoryEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        token::write_open(f, self.fault)?;
        f.write_str("/count=")?;
        Notation::Decimal.write(f, self.count.into())?;
        f.write_str("/start=")?;
        Notation::Decimal.write(f, self.start.into())?;
        f.write_str("/build=")?;
        write_hex(f, self.build, 8)?;
        f.write_str("/seq=")?;
        write_hex(f, self.sequence, 8)?;
        f.write_char(')')
    }
}

/// Reads the token that `Display` prints, in any letter case and with white space around it.
impl FromStr for HistoryEntry {
    type Err = ParseFaultError;

    fn from_str(text: &str) -> Result<Self, ParseFaultError> {
        parse(text).map_err(ParseFaultError)
    }
}

fn parse(text: &str) -> Result<HistoryEntry, Cause> {
    let mut rest = text.trim();
    let fault = token::parse_open(&mut rest, b'/', Cause::EntryShape)?;
    let mut field = |label, end| token::take(&mut rest, label, end).ok_or(Cause::EntryShape);
    let count = field("count=", b'/')?;
    let start = field("start=", b'/')?;
    let build = field("build=", b'/')?;
    let sequence = field("seq=", b')')?;
    if !rest.is_empty() {
        return Err(Cause::EntryShape);
    }
    Ok(HistoryEntry {
        fault,
        count: count.parse().map_err(|_| Cause::CountOrStart)?,
        start: start.parse().map_err(|_| Cause::CountOrStart)?,
        build: parse_hex(build, 8).ok_or(Cause::BuildOrSequence)?,
        sequence: parse_hex(sequence, 8).ok_or(Cause::BuildOrSequence)?,
    })
}

/// Needs the feature `defmt`. The host prints the token that `Display` does.
#[cfg(feature = "defmt")]
impl defmt::Format for HistoryEntry {
    fn format(&self, f: defmt::Formatter<'_>) {
        crate::context::fault::defmt::write_open(f, self.fault);
        defmt::write!(
            f,
            "/count={=u16:01}/start={=u16:01}/build={=u32:08x}/seq={=u32:08x})",
            self.count,
            self.start,
            self.build,
            self.sequence
        );
    }
}
