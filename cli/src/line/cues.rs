//! Finds the few lines of a log that may hold a sure guess.
//!
//! Reading a line takes far longer than searching it. So only a line with a cue is read. A cue is a
//! word of failure or a label with a likely code after it, or a negative number beside a library's name.

use aho_corasick::{AhoCorasick, MatchKind};
use memchr::memchr_iter;

use super::Reader;
use super::tokens::is_in_word;
use super::vocabulary::{Role, role};

// The search compares as many bytes at once as the shortest cue has, so none has fewer than three.
/// The cues after which a code may come anywhere in the line.
const FAILURES: &str =
    "fail|unable|cannot|could not|did not|n't|fatal|abort|stopp|<wrn|[e]|) = |: (";
/// The cues that count only in a label, such as `errno`, which its code follows closely.
const LABELS: &str = "err|ret|res|stat|code|rc=|rc |rc:|rv=|reason|rsn|gave|back|yield|except|curl";

// The searches around a cue are bounded, so that no line takes more than linear time.
/// The most bytes in a label, or between it and its code.
const MAX_GAP: usize = 32;
/// The most bytes between a word of failure and the code.
const MAX_REACH: usize = 256;

/// A search for cues.
#[derive(Debug)]
pub struct Cues {
    searcher: AhoCorasick,
    /// How many of its patterns, from the first, are [`FAILURES`].
    failures: usize,
    /// The text that is being searched, in lower case.
    lower: Vec<u8>,
    offsets: Vec<usize>,
}

impl Default for Cues {
    fn default() -> Self {
        let searcher = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostFirst)
            .build(FAILURES.split('|').chain(LABELS.split('|')));
        Self {
            searcher: searcher.expect("a few short patterns are within every limit"),
            failures: FAILURES.split('|').count(),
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
        let words = self.searcher.find_iter(&self.lower).filter(|cue| {
            let start = cue.start() - last_word(&lines[..cue.start()]).len();
            let end = cue.start() + first_word(&lines[cue.start()..]).len();
            let rest = &lines[end..];
            match label(&lines[start..end]) {
                Some(Role::Error) => code_follows(rest) || code_is_set_off(rest),
                Some(_) => code_follows(rest),
                None => cue.pattern().as_usize() < self.failures && code_is_set_off(rest),
            }
        });
        let signs = memchr_iter(b'-', lines).filter(|&at| {
            let (before, rest) = (&lines[..at], &lines[at + 1..]);
            rest.first().is_some_and(u8::is_ascii_digit)
                && !before.last().copied().is_some_and(is_in_word)
                && is_negative_code(before, rest, reader)
        });
        self.offsets.clear();
        self.offsets.extend(words.map(|cue| cue.start()));
        self.offsets.extend(signs);
        self.offsets.sort_unstable();
        &self.offsets
    }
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
    numbers(rest, MAX_GAP)
        .next()
        .is_some_and(|at| may_be_code(&rest[at..]))
}

/// Whether a number in `rest` may be a code, and is set off as in `: 5`, `(5)`, `-5` or `with 5`.
fn code_is_set_off(rest: &[u8]) -> bool {
    numbers(rest, MAX_REACH).any(|at| {
        let is_set_off = match &rest[..at] {
            [.., b'0'..=b'9', b':'] => false,
            [.., last, b'-'] => !is_in_word(*last),
            [.., b':' | b'('] | [.., b':' | b'=' | b'!', b' '] => true,
            before => before.ends_with(b"with ") || rest[at..].starts_with(b"0x"),
        };
        is_set_off && may_be_code(&rest[at..])
    })
}

/// Where numbers start in the first `reach` bytes of `rest`, up to the end of the line.
fn numbers(rest: &[u8], reach: usize) -> impl Iterator<Item = usize> {
    let near = (0..rest.len().min(reach)).take_while(|&at| !ends_line(rest[at]));
    near.skip(1).filter(|&at| match rest[at..] {
        // The letters are what `%x` prints for a negative code.
        [b'0'..=b'9', ..] | [b'f', b'f', ..] | [b'F', b'F', ..] => !is_in_word(rest[at - 1]),
        _ => false,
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
