//! `retcode decode`: gives the codes in a log their names, as the log streams past.

mod boundary;

use std::{collections::HashMap, fmt::Write};

use retcode::{Status, catalog::Canonical};

use crate::table::{MAX_NAME_LEN, Table};
use boundary::{MAX_ESCAPE_LEN, ends_token, follows_label, starts_token};

/// How far before a token the rules look: a label, its bracket, and an escape before that.
const LOOK_BACK: usize = MAX_NAME_LEN + " (".len() + 1 + MAX_ESCAPE_LEN;

const MAX_NUMBER_LEN: usize = "-0x80000000".len();

/// Decodes a log that arrives in pieces. The result does not depend on where they are cut.
///
/// It only ever adds bytes, and holds back no more than what may yet become a token.
#[derive(Debug)]
pub struct Decoder<'a> {
    /// By the last byte of their name, which rules out most colons at once.
    domains: Vec<Vec<Domain<'a>>>,
    /// The end of the log so far.
    window: Vec<u8>,
    /// How much of `window` has been passed on, and stays only as context.
    passed: usize,
}

#[derive(Debug)]
struct Domain<'a> {
    table: &'a Table,
    names: HashMap<i32, &'a str>,
}

/// What follows a domain's name and its colon.
enum Number {
    Code { code: i32, len: usize },
    Incomplete,
    Other,
}

impl<'a> Decoder<'a> {
    /// A decoder for `tables`, which have passed [`Table::check`].
    pub fn new(tables: &'a [Table]) -> Self {
        let mut domains: Vec<Vec<_>> = (0..=u8::MAX).map(|_| Vec::new()).collect();
        for table in tables {
            let names = table.codes.iter().map(|row| (row.code, row.name.as_str()));
            let last = table.name.bytes().last().unwrap_or_default();
            domains[usize::from(last)].push(Domain {
                table,
                names: names.collect(),
            });
        }
        Self {
            domains,
            window: Vec::new(),
            passed: 0,
        }
    }

    /// Takes the next piece of the log, and adds to `out` all that is now settled.
    pub fn push(&mut self, piece: &[u8], out: &mut Vec<u8>) {
        self.window.extend_from_slice(piece);
        let settled = self.replace_tokens(false, out);
        let settled = settled.unwrap_or_else(|| self.unfinished_name());
        out.extend_from_slice(&self.window[self.passed..settled]);

        let forgotten = settled.saturating_sub(LOOK_BACK);
        self.window.drain(..forgotten);
        self.passed = settled - forgotten;
    }

    /// Ends the log, and adds to `out` what was held back.
    pub fn finish(mut self, out: &mut Vec<u8>) {
        self.replace_tokens(true, out);
        out.extend_from_slice(&self.window[self.passed..]);
    }

    /// Passes on the log up to the end of its last token. Gives the start of an incomplete one.
    fn replace_tokens(&mut self, finished: bool, out: &mut Vec<u8>) -> Option<usize> {
        let (log, from) = (self.window.as_slice(), self.passed);
        let mut text = String::new();
        for colon in memchr::memchr_iter(b':', &log[from..]).map(|offset| from + offset) {
            let Some((domain, start)) = self.domain_before(colon) else {
                continue;
            };
            let (code, end) = match number(&log[colon + 1..], finished) {
                Number::Code { code, len } => (code, colon + 1 + len),
                Number::Incomplete => return Some(start),
                Number::Other => continue,
            };

            text.clear();
            let name = domain.names.get(&code).copied();
            let _ = write!(text, "{}", domain.table.text(code, name));
            let (label, token) = text.split_at(text.find('(').map_or(0, |at| at + 1));
            // Firmware prints each code one way. Any other spelling is someone else's text.
            let printed = token.as_bytes().strip_suffix(b")") == Some(&log[start..end]);
            // A full build with an older table prints "unlisted code" where we have a name.
            let decoded = [label, "unlisted code ("].map(|it| follows_label(&log[..start], it));
            if printed && !decoded.contains(&true) {
                out.extend_from_slice(&log[self.passed..start]);
                out.extend_from_slice(text.as_bytes());
                self.passed = end;
            }
        }
        None
    }

    /// The domain whose name ends at `colon`, and where it starts.
    fn domain_before(&self, colon: usize) -> Option<(&Domain<'a>, usize)> {
        let log = &self.window[..colon];
        self.domains[usize::from(*log.last()?)]
            .iter()
            .find_map(|domain| {
                let name = domain.table.name.as_bytes();
                let before = log.strip_suffix(name)?;
                starts_token(before, name).then_some((domain, before.len()))
            })
    }

    /// Where the log ends in the first part of a domain's name, or else its end.
    fn unfinished_name(&self) -> usize {
        let end = self.window.len();
        let in_name = |byte: &&u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let pending = self.window[self.passed..].iter().rev().take(MAX_NAME_LEN);
        let earliest = end - pending.take_while(in_name).count();
        let unfinished = |&start: &usize| {
            let (before, part) = self.window.split_at(start);
            let continues = |domain: &Domain<'_>| domain.table.name.as_bytes().starts_with(part);
            starts_token(before, part) && self.domains.iter().flatten().any(continues)
        };
        (earliest..end).find(unfinished).unwrap_or(end)
    }
}

fn number(bytes: &[u8], finished: bool) -> Number {
    let sign = usize::from(bytes.first() == Some(&b'-'));
    if bytes.get(sign).is_some_and(|first| !first.is_ascii_digit()) {
        return Number::Other;
    }
    let is_digit = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f' | b'x');
    let digits = bytes[sign..]
        .iter()
        .take(MAX_NUMBER_LEN - sign)
        .take_while(is_digit);
    let (number, after) = bytes.split_at(sign + digits.count());
    let status = str::from_utf8(number).map(str::parse::<Status<Canonical>>);
    match (ends_token(after, finished), status) {
        (None, _) => Number::Incomplete,
        (Some(true), Ok(Ok(status))) => Number::Code {
            code: status.code(),
            len: number.len(),
        },
        _ => Number::Other,
    }
}
