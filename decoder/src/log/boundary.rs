//! Where a token such as `littlefs:-28` may start and end.
//!
//! Decoding puts text around a token, and so changes what its neighbours see. No rule here may
//! refuse a token for a reason that this could take away, or a second pass would decode it.

use super::escapes;

/// Whether `domain` stands by itself after `before`.
pub fn starts_token(before: &[u8], domain: &[u8]) -> bool {
    match before {
        // "mounting...littlefs:-28"
        [.., b'.', b'.'] => true,
        // The end of a longer name, or of a path.
        [.., b'-' | b'.' | b'/' | b'\\'] => false,
        // A digit here is the number of what came before.
        [.., b':'] if domain.first().is_some_and(u8::is_ascii_digit) => false,
        _ => !escapes::is_unfinished(before) && starts_word(before),
    }
}

/// Whether a number is over where `after` begins. `None` if that depends on bytes yet to come.
pub fn ends_token(after: &[u8], finished: bool) -> Option<bool> {
    match after {
        [] | [b'.' | b':' | b'-'] => finished.then_some(true),
        // A version, a line and column, or a range.
        [b'.' | b':' | b'-', next, ..] => Some(!next.is_ascii_digit()),
        [next, ..] => Some(!is_word(*next)),
    }
}

/// Whether `before` ends with the whole of `label`.
pub fn follows_label(before: &[u8], label: &[u8]) -> bool {
    before.last() == label.last() && before.strip_suffix(label).is_some_and(starts_word)
}

fn starts_word(before: &[u8]) -> bool {
    // The `m` that ends a colour, and the `n` of a written-out `\n`, are no part of a word.
    before.last().is_none_or(|&last| !is_word(last)) || escapes::ends(before)
}

/// Bytes beyond ASCII are left out: they are as often line noise, or a script without spaces.
pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
