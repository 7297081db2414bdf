//! `retcode decode --guess`: adds the answer to each line that surely reports a known code.

use std::io::Write;

use memchr::{memchr2, memmem, memrchr2};
use serde::de::IgnoredAny;

use super::{cues::Cues, reader::Reader};

/// A longer line passes with no guess, which bounds the memory that a log takes.
const MAX_LINE_LEN: usize = 4096;

/// Annotates a log that arrives in pieces. The result does not depend on where they are cut.
///
/// It holds nothing back: an answer is added when the end of its line arrives.
#[derive(Debug)]
pub struct Guesser<'a> {
    reader: Reader<'a>,
    cues: Cues,
    /// The start of the unfinished line, cut off one byte past the limit.
    line: Vec<u8>,
}

impl<'a> Guesser<'a> {
    pub fn new(reader: Reader<'a>) -> Self {
        Self {
            reader,
            cues: Cues::default(),
            line: Vec::new(),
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
        let (mut end, mut answer) = (0, Vec::new());
        for &cue in self.cues.find(lines) {
            if cue < end {
                continue;
            }
            let start = memrchr2(b'\n', b'\r', &lines[..cue]).map_or(0, |last| last + 1);
            end = memchr2(b'\n', b'\r', &lines[cue..]).map_or(lines.len(), |len| cue + len);
            let line = &lines[start..end];
            if line.len() <= MAX_LINE_LEN
                && !has_answer(line)
                && let Some(guess) = self.reader.sure(line)
                && !is_json(line)
            {
                answer.clear();
                let _ = write!(answer, "  [{}]", guess.table.read(guess.code));
                found(end, &answer);
            }
        }
    }
}

/// Whether `line` ends with what an earlier run has added.
fn has_answer(line: &[u8]) -> bool {
    line.ends_with(b")]") && memmem::find(line, b"  [").is_some()
}

/// Whether `line` is a JSON value, or one line of a longer one, which any text after it would spoil.
fn is_json(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.trim_ascii_end();
    let item = line.strip_suffix(b",").unwrap_or(line);
    let is_value = |text: &[u8]| serde_json::from_slice::<IgnoredAny>(text).is_ok();
    item.contains(&b'"') && (is_value(item) || is_value(&[b"{", item, b"}"].concat()))
}
