//! Reads the preprocessor's output line by line, and tells where each line came from.

use super::lexer::{self, Class, Token};

/// A line of a source file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place<'a> {
    /// As the compiler quotes it.
    pub file: &'a str,
    pub line: usize,
    /// Whether the compiler found the file in one of the system's directories.
    pub is_system: bool,
}

impl Place<'_> {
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
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Where it starts in the listing, in bytes.
    pub offset: usize,
    pub place: Place<'a>,
}

/// The lines of `listing`, less the markers that give their places.
pub(super) fn lines(listing: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut next_place, mut next_offset) = (Place::default(), 0);
    listing.split_inclusive('\n').filter_map(move |text| {
        let (place, offset) = (next_place, next_offset);
        next_offset += text.len();
        if let Some(marked) = marker(text) {
            next_place = marked;
            return None;
        }
        next_place.line = place.line.saturating_add(1);
        Some(Line {
            text: text.trim_end(),
            offset,
            place,
        })
    })
}

/// The tokens outside directives, with offsets in `listing`.
pub(super) fn code(listing: &str) -> impl Iterator<Item = (Token<'_>, Place<'_>)> {
    let code_lines = lines(listing).filter(|line| !line.text.trim_start().starts_with('#'));
    code_lines.flat_map(|line| {
        lexer::tokens(line.text).map(move |mut token| {
            token.offset += line.offset;
            (token, line.place)
        })
    })
}

/// Reads `# 12 "file.h" 1 3`, or `#line 12 "file.h"`.
fn marker(line: &str) -> Option<Place<'_>> {
    let mut tokens = lexer::tokens(line.strip_prefix('#')?.trim_start_matches("line "));
    let line = tokens.next()?.text.parse().ok()?;
    let file = tokens.next().filter(|file| file.class == Class::Quoted)?;
    Some(Place {
        file: file.text.strip_prefix('"')?.strip_suffix('"')?,
        line,
        is_system: tokens.any(|flag| flag.text == "3"),
    })
}
