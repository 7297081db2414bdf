//! `retcode decode --guess`: adds the answer to each line that surely reports a known code.

use std::io::Write;

use aho_corasick::{AhoCorasick, MatchKind};
use memchr::{memchr2, memrchr2};
use serde::de::IgnoredAny;

use crate::line::Reader;

/// A longer line passes with no guess, which bounds the memory that a log takes.
const MAX_LINE_LEN: usize = 4096;

// Reading a line takes far longer than searching it, so only a line with one of these cues is read.
/// The cues that may stand anywhere in the line.
const FAILURES: &str = "fail|unable|cannot|could not|n't|<err|<wrn|e] [|e][|(-|): -|with -";
/// The cues that count only if a number other than 0 comes soon after them.
const LABELS: &str =
    "err|ret|res|stat|sts|code|rc=|rc |rc:|rv=|rv |reason|rsn|gave|gives|fatal|) = ";
/// How many bytes may stand between a label's cue and its number.
const MAX_GAP: usize = 40;

/// Annotates a log that arrives in pieces. The result does not depend on where they are cut.
///
/// It holds nothing back: an answer is added when the end of its line arrives.
#[derive(Debug)]
pub struct Guesser<'a> {
    reader: Reader<'a>,
    cues: AhoCorasick,
    /// How many of the cues, from the first, are [`FAILURES`].
    failures: usize,
    /// The start of the unfinished line, cut off one byte past the limit.
    line: Vec<u8>,
    /// The lines that are being searched, in lower case.
    lower: Vec<u8>,
}

impl<'a> Guesser<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        let cues = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostFirst)
            .build(FAILURES.split('|').chain(LABELS.split('|')));
        Self {
            reader,
            cues: cues.expect("a few short patterns are within every limit"),
            failures: FAILURES.split('|').count(),
            line: Vec::new(),
            lower: Vec::new(),
        }
    }

    /// Adds the next piece of the log to `out`, with the answer to each line that it ends.
    pub fn push(&mut self, mut piece: &[u8], out: &mut Vec<u8>) {
        if let Some(first_end) = memchr2(b'\n', b'\r', piece) {
            self.continue_line(&piece[..first_end], out);
            self.finish(out);
            let last_end = memrchr2(b'\n', b'\r', piece).unwrap_or(first_end);
            let lines = &piece[first_end..=last_end];
            let mut passed = 0;
            self.answer_each(lines, |end, answer| {
                out.extend_from_slice(&lines[passed..end]);
                out.extend_from_slice(answer);
                passed = end;
            });
            out.extend_from_slice(&lines[passed..]);
            piece = &piece[last_end + 1..];
        }
        self.continue_line(piece, out);
    }

    /// Ends the unfinished line, and adds its answer to `out`.
    pub fn finish(&mut self, out: &mut Vec<u8>) {
        let mut line = std::mem::take(&mut self.line);
        self.answer_each(&line, |_, answer| out.extend_from_slice(answer));
        line.clear();
        self.line = line;
    }

    fn continue_line(&mut self, bytes: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(bytes);
        let room = MAX_LINE_LEN + 1 - self.line.len();
        self.line.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    /// Calls `found` with the end of each of the `lines` that has an answer, and the text to add.
    fn answer_each(&mut self, lines: &[u8], mut found: impl FnMut(usize, &[u8])) {
        self.lower.clear();
        self.lower.extend(lines.iter().map(u8::to_ascii_lowercase));
        let (mut from, mut answer) = (0, Vec::new());
        while let Some(cue) = self.cues.find(&self.lower[from..]) {
            from += cue.end();
            if cue.pattern().as_usize() >= self.failures && !leads_to_number(&lines[from..]) {
                continue;
            }
            let start = memrchr2(b'\n', b'\r', &lines[..from]).map_or(0, |end| end + 1);
            from = memchr2(b'\n', b'\r', &lines[from..]).map_or(lines.len(), |len| from + len);
            let line = &lines[start..from];
            if line.len() <= MAX_LINE_LEN
                && let Some(guess) = self.reader.sure(line)
                && !is_json(line)
            {
                answer.clear();
                let _ = write!(answer, "  [{}]", guess.table.read(guess.code));
                found(from, &answer);
            }
        }
    }
}

/// Whether the first number in `rest` comes soon, on the same line, and is not 0.
fn leads_to_number(rest: &[u8]) -> bool {
    let near = &rest[..rest.len().min(MAX_GAP)];
    let first = near
        .iter()
        .position(|byte| matches!(byte, b'0'..=b'9' | b'\n' | b'\r'));
    let digits = first.map_or(&[][..], |first| &rest[first..]);
    let significant = digits
        .iter()
        .take(MAX_GAP)
        .find(|byte| !b"0xX".contains(byte));
    significant.is_some_and(u8::is_ascii_hexdigit)
}

/// Whether `line` is a whole JSON value, which any text after it would spoil.
fn is_json(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    serde_json::from_slice::<IgnoredAny>(line).is_ok()
}
