//! Finds the tokens of faults, such as `fault(3fa2c1/-28@9be410/77)`.

use retcode::__siblings::fault::MAX_TOKEN_LEN;
use retcode::{Fault, HistoryEntry};

/// What a text that starts as a fault's token turns out to be.
pub enum Token {
    /// A fault, and the length of its token.
    Fault(Fault, usize),
    /// An entry of a history, and the length of its token.
    Entry(HistoryEntry, usize),
    /// More bytes may yet make it a token.
    Incomplete,
    Other,
}

/// Reads the token with which `text` may start.
pub fn read(text: &[u8]) -> Token {
    let near = &text[..text.len().min(MAX_TOKEN_LEN)];
    let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || b"(/-@?=".contains(byte);
    let Some(last) = near.iter().position(|byte| !is_inside(byte)) else {
        let has_room = near.len() < MAX_TOKEN_LEN;
        return if has_room {
            Token::Incomplete
        } else {
            Token::Other
        };
    };
    let token = str::from_utf8(&near[..=last]).unwrap_or_default();
    let fault = token.parse().map(|fault| Token::Fault(fault, token.len()));
    let entry = |_| token.parse().map(|entry| Token::Entry(entry, token.len()));
    fault.or_else(entry).unwrap_or(Token::Other)
}
