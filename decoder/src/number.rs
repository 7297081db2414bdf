//! Codes as people write them.

use retcode::{Status, catalog::Canonical};

use crate::error::TableError;

/// Reads a decimal or `0x` hex code: an `i32`, a `u32`'s bits, or either sign-extended to 64 bits.
pub fn parse(text: &str) -> Result<i32, TableError> {
    let text = text.trim();
    if !text.starts_with(|first| matches!(first, '+' | '-' | '0'..='9')) {
        return Err(invalid!(
            "{text:?} is no code: write a decimal or 0x hex number, such as -5 or 0x102"
        ));
    }
    // Every domain reads numbers alike.
    match (text.parse::<Status<Canonical>>(), sign_extended(text)) {
        (Ok(status), _) => Ok(status.code()),
        (_, Some(code)) => Ok(code),
        (Err(cause), None) => Err(invalid!(
            "{text:?} is no code: {cause}; codes are from -2147483648 to 0xffffffff"
        )),
    }
}

/// Reads a code that stands in other text, where it may also have C's suffixes or Rust's
/// separators, or be what `%x` prints for a negative code.
pub fn read(word: &str) -> Option<i32> {
    // Most numbers of a log are plain, and most others would only be worth an error message.
    word.parse().ok().or_else(|| bits(&plain(word)?))
}

/// Rewrites `word` as [`parse`] reads it, if it is meant as a number.
pub fn plain(word: &str) -> Option<String> {
    let word = word.to_ascii_lowercase();
    if matches!(word.len(), 8 | 16)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && word.contains(char::is_alphabetic)
    {
        return Some(format!("0x{word}"));
    }
    let unsigned = word.trim_start_matches(['+', '-']);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let plain = word.trim_end_matches(['u', 'l']).replace('_', "");
    // `2big` and `64-bit` are words.
    let numeric = unsigned != word
        || plain.starts_with("0x")
        || plain.bytes().all(|byte| byte.is_ascii_digit());
    numeric.then_some(plain)
}

fn bits(text: &str) -> Option<i32> {
    let status = text.parse::<Status<Canonical>>().ok();
    status
        .map(|status| status.code())
        .or_else(|| sign_extended(text))
}

fn sign_extended(text: &str) -> Option<i32> {
    let bits = match text.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => u64::from_str_radix(digits, 16),
        _ => text.parse(),
    };
    let code = i32::try_from(bits.ok()?.cast_signed()).ok()?;
    code.is_negative().then_some(code)
}
