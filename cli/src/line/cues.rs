//! Finds the few lines of a log that may hold a sure guess.
//!
//! Reading a line takes far longer than searching it. So only a line with a cue is read. A cue is a
//! word of failure or a label with a likely code after it, or a negative number beside a library's name.

use aho_corasick::{AhoCorasick, MatchKind};
use memchr::{memchr_iter, memchr2};

use super::Reader;
use super::tokens::is_in_word;
use super::vocabulary::{Role, role};

/// The cues, in lower case. One that starts with `!` says that something failed, so a code may come
/// anywhere after it. Any other counts only in a label, such as `errno`, which its code follows closely.
///
/// Each group has a search of its own, which is fastest with at most eight cues of three bytes or more.
#[rustfmt::skip]
const GROUPS: [&[&str]; 4] = [
    &["!fail", "!unable", "!cannot", "!could not", "!did not", "!fatal", "!abort", "!stopp"],
    &["stat", "code", "reason", "gave", "back", "yield", "except", "curl"],
    &["err", "ret", "rc=", "rc ", "rsn", "!n't", "![e]"],
    &["res", "rc:", "rv=", "!) =", "!: (", "!<wrn"],
];

// The searches around a cue are bounded, so that no line takes more than linear time.
/// The most bytes in a label, or between it and its code.
const MAX_GAP: usize = 32;
/// The most bytes between a word of failure and the code.
const MAX_REACH: usize = 256;

/// A search for cues.
#[derive(Debug)]
pub struct Cues {
    searchers: [AhoCorasick; GROUPS.len()],
    /// The text that is being searched, in lower case.
    lower: Vec<u8>,
    offsets: Vec<usize>,
}

impl Default for Cues {
    fn default() -> Self {
        let searcher = |cues: &[&str]| {
            AhoCorasick::builder()
                .match_kind(MatchKind::LeftmostFirst)
                .build(cues.iter().map(|cue| cue.trim_start_matches('!')))
                .expect("a few short patterns are within every limit")
        };
        Self {
            searchers: GROUPS.map(searcher),
            lower: Vec::new(),
            offsets: Vec::new(),
        }
    }
}

impl Cues {
    /// The offset of each cue in `lines`, in order. No cue depends on another line than its own.
    pub fn find(&mut self, lines: &[u8], reader: &Reader<'_>) -> &[usize] {
        self.lower.clear();
        self.lower.extend(lines.iter().map(u8::to_ascii_lowercase));
        self.offsets.clear();
        for (searcher, cues) in self.searchers.iter().zip(GROUPS) {
            let found = searcher.find_iter(&self.lower);
            let found = found.map(|cue| (cue.start(), cues[cue.pattern()].starts_with('!')));
            let words = found.filter(|&(at, is_failure)| leads_to_code(lines, at, is_failure));
            self.offsets.extend(words.map(|(at, _)| at));
        }
        let signs = memchr_iter(b'-', lines).filter(|&at| {
            let (before, rest) = (&lines[..at], &lines[at + 1..]);
            !before.last().copied().is_some_and(is_in_word)
                && rest.first().is_some_and(u8::is_ascii_digit)
                && is_negative_code(before, rest, reader)
        });
        self.offsets.extend(signs);
        self.offsets.sort_unstable();
        &self.offsets
    }
}

/// Whether a likely code comes after the cue that starts at `at`.
fn leads_to_code(lines: &[u8], at: usize, is_failure: bool) -> bool {
    let end = at + first_word(&lines[at..]).len();
    let rest = &lines[end..];
    let role = || label(&lines[at - last_word(&lines[..at]).len()..end]);
    // The tests are in the order of their cost.
    code_follows(rest) && role().is_some()
        || (is_failure || lines[at].eq_ignore_ascii_case(&b'e') && role() == Some(Role::Error))
            && code_is_set_off(rest)
}

/// The word with which `text` starts, which may be empty.
fn first_word(text: &[u8]) -> &[u8] {
    let word = text.iter().take(MAX_GAP);
    &text[..word.take_while(|&&byte| is_in_word(byte)).count()]
}

/// The word with which `text` ends, which may be empty.
fn last_word(text: &[u8]) -> &[u8] {
    let word = text.iter().rev().take(2 * MAX_GAP);
    &text[text.len() - word.take_while(|&&byte| is_in_word(byte)).count()..]
}

fn ends_line(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The role of `word` if it is a label, also after the letter that ends an escape, as in `\nerrno`.
fn label(word: &[u8]) -> Option<Role> {
    let escape = || word.iter().take(3).position(|byte| b"mn".contains(byte));
    let found = |word| Some(role(word)).filter(|role| role.is_label());
    found(word).or_else(|| found(&word[escape()? + 1..]))
}

/// Whether the first number in `rest` comes soon, and may be a code.
fn code_follows(rest: &[u8]) -> bool {
    let first = numbers(rest, MAX_GAP).next().map(|at| rest.split_at(at));
    // A web server writes `status: 200` on most of its lines.
    first.is_some_and(|(gap, number)| {
        !gap.contains(&b';') && first_word(number) != b"200" && may_be_code(number)
    })
}

/// Whether a number in `rest` may be a code, and is set off as in `: 5`, `(5)`, `-5` or `with 5`.
fn code_is_set_off(rest: &[u8]) -> bool {
    numbers(rest, MAX_REACH).any(|at| {
        let is_set_off = match &rest[..at] {
            [.., b'0'..=b'9', b':'] => false,
            [.., last, b'-'] => !is_in_word(*last),
            [.., b':'] if rest.get(at + first_word(&rest[at..]).len()) == Some(&b' ') => false,
            [.., b':' | b'('] | [.., b':' | b'=' | b'!', b' '] => true,
            before => before.ends_with(b"with ") || rest[at..].starts_with(b"0x"),
        };
        is_set_off && may_be_code(&rest[at..])
    })
}

/// Where numbers start in the first `reach` bytes of `rest`, up to the end of the line.
fn numbers(rest: &[u8], reach: usize) -> impl Iterator<Item = usize> {
    let near = &rest[..rest.len().min(reach)];
    let near = &near[..memchr2(b'\n', b'\r', near).unwrap_or(near.len())];
    // What `%x` prints for a negative code starts with `ffff`.
    let may_start = |&(_, byte): &(usize, &u8)| byte.is_ascii_digit() || byte | 0x20 == b'f';
    let starts = near.iter().enumerate().skip(1).filter(may_start);
    starts.map(|(at, _)| at).filter(move |&at| {
        !is_in_word(near[at - 1]) && (near[at].is_ascii_digit() || near.get(at + 1) == near.get(at))
    })
}

/// Whether the number with which `text` starts is not 0, an amount, or the start of a time.
fn may_be_code(text: &[u8]) -> bool {
    let number = first_word(text);
    number.iter().any(|byte| !b"0xX".contains(byte))
        && match &text[number.len()..] {
            [b'.' | b':', b'0'..=b'9', ..] => false,
            [b' ', next @ ..] => role(first_word(next)) != Role::Unit,
            _ => true,
        }
}

/// Whether the negative number with which `rest` starts may be a code, although it has no label.
/// It must be long, or have a library's name or function among the three words before it.
fn is_negative_code(mut before: &[u8], rest: &[u8], reader: &Reader<'_>) -> bool {
    let mut words = std::iter::from_fn(|| {
        let mut gap = before.iter().rev().take(MAX_GAP);
        before = &before[..before.len() - gap.position(|&b| is_in_word(b) || ends_line(b))?];
        let word = last_word(before);
        before = &before[..before.len() - word.len()];
        Some(word).filter(|word| !word.is_empty())
    });
    let nearest = words.next().unwrap_or_default();
    may_be_code(rest)
        && role(nearest) != Role::Measure
        && (first_word(rest).len() > 2
            || [nearest]
                .into_iter()
                .chain(words.take(2))
                .any(|word| reader.index.names_library(word)))
}
