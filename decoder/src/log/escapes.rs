//! Escapes in a log: a terminal's colour sequences, and control characters that JSON, syslog or a
//! debugger has written out as text. An escape separates words, though it may end in a letter.

/// The most bytes in a colour sequence that is recognised.
pub const MAX_LEN: usize = 64;

/// The character ESC, and the ways in which it is written out.
const ESC: [&str; 11] = [
    "\x1b", r"\u001b", r"\u001B", r"\u{1b}", r"\x1b", r"\x1B", r"\033", r"\e", "#033", "^[", "␛",
];

/// The length of the escape with which `text` starts, if it starts with one.
pub fn len_at_start(text: &[u8]) -> Option<usize> {
    let Some(rest) = ESC.iter().find_map(|esc| text.strip_prefix(esc.as_bytes())) else {
        return written_character_len(text);
    };
    let body = match rest {
        [b'[', rest @ ..] => 1 + rest.iter().take(MAX_LEN).take_while(is_parameter).count(),
        [b'(', ..] => 1,
        _ => return None,
    };
    let complete = rest.get(body).is_some_and(u8::is_ascii_alphabetic);
    complete.then_some(text.len() - rest.len() + body + 1)
}

/// Whether `text` ends with a whole escape.
pub fn ends(text: &[u8]) -> bool {
    let written = |len: usize| {
        let start = text.len().checked_sub(len);
        start.is_some_and(|start| written_character_len(&text[start..]) == Some(len))
    };
    let sequence = |(last, rest): (&u8, _)| last.is_ascii_alphabetic() && is_unfinished(rest);
    text.split_last().is_some_and(sequence) || [2, 4, 6].into_iter().any(written)
}

/// Whether `text` ends in a colour sequence that still lacks its last letter.
pub fn is_unfinished(text: &[u8]) -> bool {
    let ends_in_esc = |text: &[u8]| ESC.iter().any(|esc| text.ends_with(esc.as_bytes()));
    let recent = &text[text.len().saturating_sub(MAX_LEN)..];
    let parameters = recent.iter().rev().take_while(is_parameter).count();
    let opening = recent[..recent.len() - parameters].strip_suffix(b"[");
    // `tput sgr0` prints `ESC ( B`.
    ends_in_esc(recent.strip_suffix(b"(").unwrap_or(recent)) || opening.is_some_and(ends_in_esc)
}

fn is_parameter(byte: &&u8) -> bool {
    matches!(byte, b'0'..=b'?')
}

/// The length of the `\n`, `\x0a`, `\u000a`, `\012` or syslog's `#012` with which `text` starts.
fn written_character_len(text: &[u8]) -> Option<usize> {
    let hex = |digits: &[u8], count| {
        digits
            .get(..count)?
            .iter()
            .all(u8::is_ascii_hexdigit)
            .then_some(2 + count)
    };
    match text {
        [b'\\', b'n' | b'r' | b't', ..] => Some(2),
        [b'\\', b'x', digits @ ..] => hex(digits, 2),
        [b'\\', b'u', digits @ ..] => hex(digits, 4),
        [b'\\' | b'#', b'0', b'0'..=b'3', b'0'..=b'7', ..] => Some(4),
        _ => None,
    }
}
