//! How the fields of a table are written as text, and read back.

use anyhow::{Context, Result};
use retcode::{Kind, Notation, Success};

use super::rules::check_success;
use crate::number;

macro_rules! names {
    ($Type:ident: $($Variant:ident)*) => { &[$(($Type::$Variant, stringify!($Variant))),*] };
}

const KINDS: &[(Kind, &str)] = names! { Kind:
    Success Warning Pending InvalidArgument BufferTooSmall InvalidState NotFound AlreadyExists
    PermissionDenied OutOfMemory Exhausted Unsupported Busy TimedOut Interrupted Cancelled NoDevice
    Disconnected Io Corrupt Compile Internal Fatal Other
};
const NOTATIONS: &[(Notation, &str)] = names! { Notation: Decimal Hex SignedHex };

/// A kind as a declaration and a stored table spell it.
pub fn kind_name(kind: Kind) -> &'static str {
    let found = KINDS.iter().find(|known| known.0 == kind);
    found.map_or("Unlisted", |known| known.1)
}

/// A notation as a declaration and a stored table spell it.
pub fn notation_name(notation: Notation) -> &'static str {
    let found = NOTATIONS.iter().find(|known| known.0 == notation);
    found.map_or("Decimal", |known| known.1)
}

/// Reads the name of a kind that a row may have.
pub(crate) fn parse_kind(text: &str) -> Result<Kind> {
    one_of("row's kind", KINDS.iter().copied(), text)
}

pub(crate) fn parse_notation(text: &str) -> Result<Notation> {
    one_of("notation", NOTATIONS.iter().copied(), text)
}

/// Finds the variant that `text` names, in any letter case and however its words are joined.
fn one_of<T>(
    what: &str,
    variants: impl Iterator<Item = (T, &'static str)> + Clone,
    text: &str,
) -> Result<T> {
    let wanted = text.replace(['_', '-', ' '], "");
    let mut search = variants.clone();
    let found = search.find(|(_, name)| name.eq_ignore_ascii_case(&wanted));
    found.map(|(variant, _)| variant).with_context(|| {
        let names: Vec<_> = variants.map(|(_, name)| name).collect();
        format!("{text:?} is not a {what}: use one of {}", names.join(", "))
    })
}

/// Reads a `success` rule as `domain!` spells it: `0`, or `0..` where calls return a count.
pub fn parse_success(text: &str) -> Result<Success> {
    let success = match text.trim().strip_suffix("..") {
        Some(lowest) => number::parse(lowest).map(Success::AtLeast),
        None => number::parse(text).map(Success::Exactly),
    };
    let success = success.ok().with_context(|| {
        format!("{text:?} is not a success rule: give one code, as in 0, or the lowest, as in 0..")
    })?;
    check_success(success)?;
    Ok(success)
}

/// Writes a `success` rule as [`parse_success`] reads it.
pub fn success_text(success: Success) -> String {
    match success {
        Success::Exactly(code) => code.to_string(),
        Success::AtLeast(lowest) => format!("{lowest}.."),
        _ => unreachable!("the command is released with the library, and knows all its rules"),
    }
}

/// A mask or an offset as a C header would write it, such as `-0x7f80`.
pub fn signed_hex(number: i64) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{:#x}", number.unsigned_abs())
}
