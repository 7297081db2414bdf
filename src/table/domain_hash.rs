//! The 24-bit number that stands for a domain in a fault. It is stored, so it never changes.
//!
//! A catalog domain is known by its name, because its rows keep their meaning. Any other domain is
//! known by what it means, so that a table which renumbers cannot give an old fault a wrong name.
//! docs/formats.md specifies the bytes that are hashed.

use super::{Table, declaration::Include};
use crate::Success;

/// The hash that a fault of this domain holds.
pub const fn domain_hash(table: &Table) -> u32 {
    let header = &table.header;
    let mut hash = RunningHash::of_name(header.name);
    if header.in_catalog {
        return hash.finish();
    }

    hash = hash.fields(header.success, header.counts, header.masks);
    let mut includes = header.includes;
    while let [Include { table, offset }, rest @ ..] = includes {
        hash = hash.include(domain_hash(table), *offset);
        includes = rest;
    }
    let mut entries = table.entries;
    while let [entry, rest @ ..] = entries {
        hash = hash.row(entry.code, entry.name);
        entries = rest;
    }
    hash.finish()
}

/// FNV-1a over a domain's name, its fields, its includes and its rows, in that order.
///
/// A decoder finishes it after each row, and so finds a table that has since gained rows.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RunningHash(u32);

impl RunningHash {
    /// Starts with the domain's name.
    pub const fn of_name(name: &str) -> Self {
        Self(0x811c_9dc5).bytes(name.as_bytes())
    }

    /// Adds the fields that change how a code is read.
    pub const fn fields(mut self, success: Success, counts: bool, mut masks: &[i64]) -> Self {
        let flags = matches!(success, Success::AtLeast(_)) as u8
            | (counts as u8) << 1
            | (matches!(masks, [..0, ..]) as u8) << 2;
        self = self.bytes(&[0, flags]).number(success.lowest());
        while let [mask, rest @ ..] = masks {
            self = self.bytes(b"m").number(mask.unsigned_abs() as i32);
            masks = rest;
        }
        self
    }

    /// Adds an include, by the hash that a fault of the included domain holds.
    pub const fn include(self, domain: u32, offset: i64) -> Self {
        let hash = self.bytes(b"i").number(domain.cast_signed());
        hash.number(offset as i32)
    }

    /// Adds one of the domain's own rows.
    pub const fn row(self, code: i32, name: &str) -> Self {
        self.bytes(&[0]).number(code).bytes(name.as_bytes())
    }

    /// The upper 24 bits, which are better mixed than the lower ones. The result is never zero.
    #[must_use]
    pub const fn finish(self) -> u32 {
        match self.0 >> 8 {
            0 => 1,
            short => short,
        }
    }

    const fn number(self, number: i32) -> Self {
        self.bytes(&number.to_le_bytes())
    }

    const fn bytes(self, mut bytes: &[u8]) -> Self {
        let mut hash = self.0;
        while let [byte, rest @ ..] = bytes {
            hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
            bytes = rest;
        }
        Self(hash)
    }
}
