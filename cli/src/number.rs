//! Codes as people write them.

use anyhow::{Result, bail};
use retcode::{Status, catalog::Canonical};

/// Reads a decimal or `0x` hex code: an `i32`, a `u32`'s bits, or either sign-extended to 64 bits.
pub fn parse(text: &str) -> Result<i32> {
    let text = text.trim();
    if !text.starts_with(|first| matches!(first, '+' | '-' | '0'..='9')) {
        bail!("{text:?} is no code: write a decimal or 0x hex number, such as -5 or 0x102");
    }
    // Every domain reads numbers alike.
    match (text.parse::<Status<Canonical>>(), sign_extended(text)) {
        (Ok(status), _) => Ok(status.code()),
        (_, Some(code)) => Ok(code),
        (Err(cause), None) => {
            bail!("{text:?} is no code: {cause}; codes are from -2147483648 to 0xffffffff")
        }
    }
}

fn sign_extended(text: &str) -> Option<i32> {
    let bits = match text.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => u64::from_str_radix(digits, 16),
        _ => text.parse(),
    };
    let code = i32::try_from(bits.ok()?.cast_signed()).ok()?;
    code.is_negative().then_some(code)
}
