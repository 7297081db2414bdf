//! A declaration as the user wrote it. `domain!` fills these in, and a [`Table`] keeps them.
#![allow(missing_docs, reason = "the fields are those that `domain!` documents")]

use super::{Table, codes::OtherSign, io_kind::IoKind};
use crate::{Kind, Notation, Success};

/// The fields that come before the enum.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub name: &'static str,
    pub success: Success,
    pub notation: Notation,
    pub version: Option<&'static str>,
    pub docs: Option<&'static str>,
    pub counts: bool,
    /// Each keeps the sign that it was written with, so `0xffff_0000` is positive.
    pub masks: &'static [i64],
    pub includes: &'static [Include],
    /// The codes whose [`Kind`] does not give the right `ErrorKind`. Only the catalog has any.
    pub io_kinds: &'static [(i32, IoKind)],
    pub other_sign: OtherSign,
    /// Whether the command knows the domain without being given its table.
    pub in_catalog: bool,
}

impl Header {
    /// A header in which every optional field has its default.
    pub const fn new(name: &'static str, success: Success) -> Self {
        Self {
            name,
            success,
            notation: Notation::Decimal,
            version: None,
            docs: None,
            counts: false,
            masks: &[],
            includes: &[],
            io_kinds: &[],
            other_sign: None,
            in_catalog: false,
        }
    }
}

/// One item of `includes`.
#[derive(Clone, Copy, Debug)]
pub struct Include {
    pub table: &'static Table,
    /// This is the number as it was written, so it may be in the upper half of `u32`.
    pub offset: i64,
}

/// One row.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub code: i32,
    /// This is empty in a row that was copied from an included domain, which has no variant here.
    pub variant: &'static str,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    pub doc_lines: &'static [&'static str],
}

impl Entry {
    pub(super) const fn is_included(&self) -> bool {
        self.variant.is_empty()
    }
}
