//! Where a token such as `littlefs:-28` may start and end.
//!
//! Decoding puts text around a token, and so changes what its neighbours see. No rule here may
//! refuse a token for a reason that this could take away, or a second pass would decode it.

/// The most bytes in an escape sequence that is recognised.
pub const MAX_ESCAPE_LEN: usize = 64;

const ESC: u8 = 0x1b;

/// Whether `domain` stands by itself after `before`.
pub fn starts_token(before: &[u8], domain: &[u8]) -> bool {
    match before {
        // "mounting...littlefs:-28"
        [.., b'.', b'.'] => true,
        // The end of a longer name, or of a path.
        [.., b'-' | b'.' | b'/' | b'\\'] => false,
        // A digit here is the number of what came before.
        [.., b':'] if domain.first().is_some_and(u8::is_ascii_digit) => false,
        _ => !in_escape(before) && starts_word(before),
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
    match before {
        // The `m` that ends a colour is no part of a word.
        [rest @ .., last] if is_word(*last) => last.is_ascii_alphabetic() && in_escape(rest),
        _ => true,
    }
}

/// Bytes beyond ASCII are left out: they are as often line noise, or a script without spaces.
fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether `before` ends in an escape sequence that still lacks its last letter.
fn in_escape(before: &[u8]) -> bool {
    let recent = &before[before.len().saturating_sub(MAX_ESCAPE_LEN)..];
    let is_parameter = |byte: &&u8| matches!(byte, b'0'..=b'?');
    let parameters = recent.iter().rev().take_while(is_parameter).count();
    // `tput sgr0` prints `ESC ( B`.
    matches!(recent, [.., ESC] | [.., ESC, b'('])
        || recent[..recent.len() - parameters].ends_with(&[ESC, b'['])
}
