//! Compile errors that name the row that is wrong.

use super::bytes::{append, as_str};

/// Stops the build with a message. It joins the pieces itself, because a `const` panic takes one
/// string and formats nothing.
#[track_caller]
pub(crate) const fn mistake(mut parts: &[&str]) -> ! {
    let mut buffer = [0; 1024];
    let mut len = 0;
    while let [part, rest @ ..] = parts {
        if part.len() <= buffer.len() - len {
            len = append(&mut buffer, len, part.as_bytes());
        }
        parts = rest;
    }
    panic!("{}", as_str(buffer.split_at(len).0))
}

/// Writes `value` in hex for a message, as in `-0x7f80`.
pub(super) const fn number(value: i64, buffer: &mut [u8; 19]) -> &str {
    let (mut start, mut rest) = (buffer.len(), value.unsigned_abs());
    while rest > 0 || start == buffer.len() {
        start -= 1;
        buffer[start] = b"0123456789abcdef"[rest as usize % 16];
        rest /= 16;
    }
    let prefix: &[u8] = if value < 0 { b"-0x" } else { b"0x" };
    start -= prefix.len();
    append(buffer, start, prefix);
    as_str(buffer.split_at(start).1)
}
