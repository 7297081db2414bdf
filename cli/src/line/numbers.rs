//! Picks the numbers of a line that may be its code, by the words around them.

use super::tokens::Token;
use super::vocabulary::{Role, role};
use crate::number;

/// The score of a number that follows a word such as `returned`.
pub const LABELLED: i32 = 6;

/// A number that may be the code.
#[derive(Clone, Copy, Debug)]
pub struct Number<'t> {
    pub text: &'t str,
    /// The index of its token.
    pub at: usize,
    /// Its value, unless it has hex digits and no `0x`.
    pub value: Option<i32>,
    /// How much it looks like a code.
    pub score: i32,
}

/// The numbers among `tokens`, without those that are clearly something else.
pub fn candidates<'t>(tokens: &[Token<'t>]) -> Vec<Number<'t>> {
    let candidate = |(at, token): (usize, &Token<'t>)| {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let is_hex = is_bare_hex(token.text);
        if !(token.is_numeric() || is_hex) || is_in_compound(before, token, after) {
            return None;
        }
        let negative = token.text[0] == b'-' || is_negative_in_hex(token.text);
        let mut score = by_what_precedes(before, token, negative)?;
        score += by_what_follows(after, score >= LABELLED && negative)?;
        let text = str::from_utf8(token.text).ok()?;
        let value = number::read(text);
        score += match value {
            Some(0) => -8,
            // Calls that set `errno` return -1, and the code is another number.
            Some(-1) => 1,
            Some(_) if negative => 3,
            Some(_) => 0,
            None if is_hex && score >= LABELLED => 0,
            None => return None,
        };
        Some(Number {
            text,
            at,
            value,
            score,
        })
    };
    tokens.iter().enumerate().filter_map(candidate).collect()
}

/// Whether `text` is what `%x` prints, and no word such as `added`.
fn is_bare_hex(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_hexdigit)
        && (text.len() >= 8 || text.iter().any(u8::is_ascii_digit))
}

fn is_negative_in_hex(text: &[u8]) -> bool {
    let digits = text.strip_prefix(b"0x").unwrap_or(text);
    digits.len() >= 8 && digits[..4].eq_ignore_ascii_case(b"ffff")
}

/// Whether `number` is a piece of a time, a version, an address, a range or a path.
fn is_in_compound(before: &[Token<'_>], number: &Token<'_>, after: &[Token<'_>]) -> bool {
    let is_digits = |token: &Token<'_>| token.is_numeric() || is_byte(token);
    let from_before = match before {
        _ if !number.touches => false,
        [.., left, mark] if mark.touches && !left.is_mark() && mark.is_any(b"./\\-@") => true,
        [.., left, mark] if mark.touches && is_digits(left) && mark.is_any(b":,") => {
            number.text[0] != b'-'
        }
        // The line after a file's name: `main.c:12` and `main.c(12)`.
        [.., dot, extension, mark] if dot.is_any(b".") && extension.touches => {
            extension.text.len() <= 4 && mark.is_any(b":(") && number.text[0] != b'-'
        }
        _ => false,
    };
    let goes_on = match after {
        [mark, ..] if mark.touches && mark.is_any(b"%") => true,
        [mark, right, ..] if mark.touches && right.touches => {
            mark.is_any(b".:-/") && is_digits(right) && right.text[0] != b'-'
        }
        _ => false,
    };
    from_before || goes_on
}

/// Whether `token` may be one byte of a MAC address.
fn is_byte(token: &Token<'_>) -> bool {
    token.text.len() == 2 && token.text.iter().all(u8::is_ascii_hexdigit)
}

/// Scores a number by the nearest word before it that is no filler, and the marks between them.
fn by_what_precedes(before: &[Token<'_>], number: &Token<'_>, negative: bool) -> Option<i32> {
    let is_between = |token: &&Token<'_>| {
        token.is_any(b":=([{<>-'\"`\\#*!.,") || token.is_word() && role(token.text) == Role::Filler
    };
    let between = before.iter().rev().take(8).take_while(is_between).count();
    let (before, between) = before.split_at(before.len() - between);
    let has = |marks: &[u8]| between.iter().any(|token| token.is_any(marks));
    let with = between.iter().any(|token| token.is("with"));
    // How an unlabelled code is set off from its message: `: -5`, `(-5)` or `with -5`.
    // Square brackets hold times and threads, and the time of `E (412)` follows a lone letter.
    let after_words = before
        .iter()
        .any(|token| token.is_word() && token.text.len() > 1);
    let opens = with || has(b":(") || negative && has(b"[");
    let set_off = if opens && after_words { 3 } else { 0 };

    let Some(word) = before.last().filter(|token| token.is_word()) else {
        // `clFinish(queue) = -5` and `i2c_write(): 5`
        let after_call = before.last().is_some_and(|token| token.is_any(b")"));
        return Some(if after_call && has(b"=") {
            LABELLED
        } else {
            set_off
        });
    };
    // The `(673)` of `uart_set_pin(673)` is an argument or a line.
    let in_call = matches!(between, [open] if open.is_any(b"(") && open.touches && number.touches);
    let is_field = matches!(between, [equals] if equals.is_any(b"=") && equals.touches);
    // The level of a line is no label for the time or the thread that comes after it.
    let in_header = word.text.iter().all(u8::is_ascii_uppercase) && has(b"[") && !negative;
    let apart = has(b",.!") && !negative;
    Some(match role(word.text) {
        Role::Error | Role::Result if in_header || apart => 1,
        // A plain `failed 3` is as often a count.
        Role::Error if word.is("failed") && between.is_empty() => LABELLED - 1,
        Role::Error => LABELLED + 1,
        Role::Result => LABELLED,
        Role::Measure => return None,
        Role::Thing if negative && set_off > 0 => set_off,
        Role::Thing if negative && !is_field => -2,
        Role::Thing if set_off > 0 && !in_call => set_off - 2,
        Role::Thing => return None,
        _ if is_field || in_call && !negative => -4,
        Role::Failure => set_off + 1,
        _ if has(b"=") => 2,
        _ => set_off,
    })
}

/// Scores a number by what comes after it. With `certain`, only a unit rules it out.
fn by_what_follows(after: &[Token<'_>], certain: bool) -> Option<i32> {
    let is_closing = |token: &&Token<'_>| token.is_any(b")]}>'\"`.,;!*\\");
    let closing = after.iter().take_while(is_closing).count();
    match &after[closing..] {
        [] => Some(1),
        [next, ..] if next.is_any(b"\n") => Some(1),
        [next, rest @ ..] if closing == 0 && next.is_word() => {
            let is_key = rest.first().is_some_and(|mark| mark.is_any(b"=:_("));
            let is_plural = next.text.len() > 3
                && next.text.ends_with(b"s")
                && next.text.iter().all(u8::is_ascii_lowercase);
            match role(next.text) {
                _ if is_key => Some(0),
                Role::Unit => None,
                // `returned 2067 rows`
                _ if is_plural && !certain => None,
                // What a failed assertion prints: `(201 vs. 0)`.
                _ if next.is("vs") => Some(3),
                _ => Some(0),
            }
        }
        _ => Some(0),
    }
}
