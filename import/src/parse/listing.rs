//! Reads a listing, which is the preprocessor's output, and tells where each line came from.

use super::lexer::{self, Class, Token};

/// A line of a source file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location<'a> {
    /// As the compiler quotes it.
    pub file: &'a str,
    pub line: usize,
    /// Whether the compiler found the file in one of the system's directories.
    pub is_system: bool,
}

impl Location<'_> {
    /// Whether it is in a real file, and not in the compiler's `<built-in>` or `<command-line>`.
    pub fn is_in_file(&self) -> bool {
        !self.file.starts_with('<')
    }

    /// The file's name, with its escapes undone.
    pub fn path(&self) -> String {
        let mut path = Vec::new();
        let mut rest = self.file.as_bytes();
        loop {
            let (byte, tail) = match rest {
                [] => return String::from_utf8_lossy(&path).into(),
                [
                    b'\\',
                    a @ b'0'..=b'3',
                    b @ b'0'..=b'7',
                    c @ b'0'..=b'7',
                    tail @ ..,
                ] => ((a & 7) << 6 | (b & 7) << 3 | (c & 7), tail),
                [b'\\', b't', tail @ ..] => (b'\t', tail),
                [b'\\', byte, tail @ ..] | [byte, tail @ ..] => (*byte, tail),
            };
            path.push(byte);
            rest = tail;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Where it starts in the listing, in bytes.
    pub offset: usize,
    pub location: Location<'a>,
}

/// The lines of `listing`, without the markers that give their locations.
pub fn lines(listing: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut next_location, mut next_offset) = (Location::default(), 0);
    listing.split_inclusive('\n').filter_map(move |text| {
        let (location, offset) = (next_location, next_offset);
        next_offset += text.len();
        if let Some(marked) = marker(text) {
            next_location = marked;
            return None;
        }
        next_location.line = location.line.saturating_add(1);
        Some(Line {
            text: text.trim_end(),
            offset,
            location,
        })
    })
}

/// The tokens outside directives, with offsets in `listing`.
pub fn code(listing: &str) -> impl Iterator<Item = (Token<'_>, Location<'_>)> {
    let code_lines = lines(listing).filter(|line| !line.text.trim_start().starts_with('#'));
    code_lines.flat_map(|line| {
        lexer::tokens(line.text).map(move |mut token| {
            token.offset += line.offset;
            (token, line.location)
        })
    })
}

/// Reads `# 12 "file.h" 1 3`, or `#line 12 "file.h"`.
fn marker(line: &str) -> Option<Location<'_>> {
    let mut tokens = lexer::tokens(line.strip_prefix('#')?.trim_start_matches("line "));
    let line = tokens.next()?.text.parse().ok()?;
    let file = tokens.next().filter(|file| file.class == Class::Quoted)?;
    Some(Location {
        file: file.text.strip_prefix('"')?.strip_suffix('"')?,
        line,
        is_system: tokens.any(|flag| flag.text == "3"),
    })
}

/// The code in a part of a listing, on one line.
pub fn one_line(part: &str) -> String {
    join(code(part).map(|(token, _)| token))
}

/// The text of `tokens`. Those that touched still touch, since two of them may be one operator.
pub fn join<'a>(tokens: impl IntoIterator<Item = Token<'a>>) -> String {
    let (mut text, mut end) = (String::new(), None);
    for token in tokens {
        if end.is_some_and(|end| end != token.offset) {
            text.push(' ');
        }
        text += token.text;
        end = Some(token.end());
    }
    text
}
