//! Finds the declaration of a name in a source file, and the comments that belong to it.

use std::collections::HashMap;
use std::ops::Range;

use super::layout::Layout;
use crate::parse::lexer::Class;
use crate::vocabulary::{is_in, words};

/// The most tokens in an entry. It bounds the search where a bracket is never closed.
const MAX_ENTRY: usize = 256;

/// The fewest bytes in a comment that was wrapped because it had filled its line.
const FULL_LINE: usize = 56;

/// The tokens that declare one name: a `#define`, an enumerator, or a call of an X-macro.
type Entry = Range<usize>;

/// A source file, indexed so that finding a comment takes about as long as reading it.
pub struct Comments<'a> {
    file: Layout<'a>,
    /// The first token of each logical line.
    line_starts: Vec<usize>,
    /// The first token of each word on each logical line.
    words: HashMap<(usize, &'a str), usize>,
    /// The text from `@NAME:` to the next member, as gtk-doc and kernel-doc list an enum.
    members: HashMap<&'a str, &'a str>,
}

impl<'a> Comments<'a> {
    pub fn new(text: &'a str) -> Self {
        let file = Layout::new(text);
        let (mut line_starts, mut words, mut members) = (vec![0], HashMap::new(), HashMap::new());
        for (at, token) in file.tokens.iter().enumerate() {
            match token.class {
                Class::Newline => line_starts.push(at + 1),
                Class::Word => {
                    _ = words
                        .entry((line_starts.len() - 1, token.text))
                        .or_insert(at)
                }
                Class::Comment => {
                    let entries = token.text.split("* @").skip(1);
                    members.extend(entries.filter_map(|entry| entry.split_once(':')));
                }
                _ => {}
            }
        }
        Self {
            file,
            line_starts,
            words,
            members,
        }
    }

    /// The first few words on a line, among which is the X-macro that it expands.
    pub fn words_on(&self, line: usize) -> impl Iterator<Item = &'a str> {
        let start = self.line_starts[self.logical_line(line)];
        let tokens = self.file.tokens[start..].iter().take(16);
        let on_line = tokens.take_while(|token| token.class != Class::Newline);
        on_line.filter(|t| t.class == Class::Word).map(|t| t.text)
    }

    /// The comments that may describe `name`, best first, or `None` if `line` does not declare it.
    pub fn about(&self, name: &str, line: usize) -> Option<Vec<String>> {
        let file = &self.file;
        let line = self.logical_line(line);
        // An X-macro may paste a prefix to its argument.
        let at = name.char_indices().find_map(|(skipped, _)| {
            let at = *self.words.get(&(line, &name[skipped..]))?;
            (skipped == 0 || call_around(file, at).is_some()).then_some(at)
        })?;

        let line_start = self.line_starts[line];
        let mut string = None;
        let entry = if at >= 2 && file.text(at - 1) == "define" {
            let next_line = self.line_starts.get(line + 1);
            at - 2..next_line.map_or(file.tokens.len(), |next| next - 1)
        } else if let Some(call) = call_around(file, at) {
            let entry = entry_from(file, call, true);
            string = entry
                .clone()
                .map(|at| file.text(at))
                .rfind(|text| text.starts_with('"'));
            entry
        } else if file.text(line_start) == "static" && at < line_start + 8 {
            entry_from(file, line_start, false)
        } else {
            entry_from(file, at, false)
        };

        let member = self.members.get(name).map(|text| format!("/* {text}"));
        let texts = [
            after(file, &entry),
            member,
            string.map(unquote),
            before(file, &entry),
        ];
        Some(texts.into_iter().flatten().collect())
    }

    /// The logical line that holds a physical one, which compilers count from 1.
    fn logical_line(&self, line: usize) -> usize {
        let at = self.file.first_from_line(line.saturating_sub(1));
        self.line_starts.partition_point(|&start| start <= at) - 1
    }
}

/// The index of `X`, if the token is one of the first arguments in `X(...)`.
fn call_around(file: &Layout, at: usize) -> Option<usize> {
    let open = (at.saturating_sub(8)..at).rfind(|&at| file.tokens[at].nesting() != 0)?;
    let call = open.checked_sub(1)?;
    let is_argument = matches!(file.text(at - 1), "(" | ",") && file.text(open) == "(";
    (is_argument && file.class(call) == Some(Class::Word)).then_some(call)
}

/// The entry that opens at `start`, with its comma or semicolon.
fn entry_from(file: &Layout, start: usize, is_call: bool) -> Entry {
    let (mut end, mut depth) = (start + 1, 0);
    for token in file.tokens[end..].iter().take(MAX_ENTRY) {
        let is_open = |text| matches!(text, "=" | "+" | "-" | "|");
        let ends_line = token.class == Class::Newline && !is_open(file.text(end - 1));
        let ends_call = is_call && file.text(end - 1) == ")";
        if depth == 0 && (ends_line || ends_call || matches!(token.text, "," | ";" | "}")) {
            break;
        }
        depth += token.nesting();
        end += 1;
    }
    start..end + usize::from(matches!(file.text(end), "," | ";"))
}

/// The comment at the end of an entry, with the lines that continue it.
fn after(file: &Layout, entry: &Entry) -> Option<String> {
    let (last, next) = (entry.end - 1, entry.end);
    // In `/* a */ A, /* b */ B`, the second comment is not about `A`.
    let leads_next = || file.class(next + 1) == Some(Class::Word) && leads(file, next, next + 1);
    let first = if file.is_comment(next) && file.same_line(last, next) && !leads_next() {
        next
    } else {
        // Of two comments in a row, the second is a tag or a remark.
        let inside = entry
            .clone()
            .rfind(|&at| file.is_comment(at) && !file.is_comment(at - 1));
        inside.or_else(|| file.comment_below(last).filter(|&at| file.points_back(at)))?
    };
    let more = |&at: &usize| {
        file.comment_below(at)
            .filter(|&next| continues(file, at, next))
    };
    Some(file.join(std::iter::successors(Some(first), more)))
}

/// The comment ahead of an entry, unless it belongs to the last one or heads a group.
fn before(file: &Layout, entry: &Entry) -> Option<String> {
    let previous = entry.start.checked_sub(1)?;
    if leads(file, previous, entry.start) {
        return Some(file.text(previous).into());
    }

    let above = |&below: &usize| file.token_above(below).filter(|&at| file.is_comment(at));
    let mut run: Vec<_> = std::iter::successors(Some(entry.start), above)
        .skip(1)
        .collect();
    // Drops the trailing comment of the entry above, and the lines that continue it.
    let mut trailing = None;
    while let Some(at) = run.pop_if(|&mut at| {
        let goes_on = trailing.is_some_and(|above| continues(file, above, at));
        goes_on || file.points_back(at) || file.first_on_line(at) != at
    }) {
        trailing = Some(at);
    }

    // A comment of several lines is taken alone. A run of one-line comments is taken together.
    let nearest = *run.first()?;
    let style = |at| (file.text(at).contains('\n'), file.is_doc(at));
    let (is_block, is_doc) = style(nearest);
    let alike = run.windows(2).take_while(|pair| {
        let (line, above) = (pair[0], pair[1]);
        !is_block && style(above) == (false, is_doc) && runs_on(file.text(above), file.text(line))
    });
    run.truncate(1 + alike.count());
    let text = file.join(run.into_iter().rev());
    (!names_a_topic(&text) && !heads_group(file, entry)).then_some(text)
}

/// Whether a comment is a title, such as "The standard error codes".
fn names_a_topic(comment: &str) -> bool {
    const TOPICS: &str = "codes definitions errors failures results statuses values warnings";
    let words = words(comment);
    words.len() <= 4
        && words.last().is_some_and(|last| is_in(TOPICS, last))
        && !words.contains(&"no".into())
}

/// Whether the one-line comment `line` goes on from the one `above`, which is then no heading.
fn runs_on(above: &str, line: &str) -> bool {
    const LINKS: &str =
        "a an and are as at be by for from if in is not of on or that the to when with";
    if names_a_topic(above) {
        return false;
    }
    // Text is put in several `/* */` only when it fills a line, or a box whose lines are padded.
    above.starts_with("//")
        || above.len() >= FULL_LINE
        || above.len() == line.len() && [above, line].iter().any(|text| text.ends_with("  */"))
        || above
            .trim_end_matches(['*', '/', ' '])
            .ends_with([',', ';'])
        || words(above).last().is_some_and(|last| is_in(LINKS, last))
}

/// Whether the token `at` is a comment on the entry that follows it on the same line.
fn leads(file: &Layout, at: usize, entry: usize) -> bool {
    file.is_comment(at)
        && file.same_line(at, entry)
        && !file.points_back(at)
        && (file.is_doc(at) || file.is_comment(file.first_on_line(at)))
}

/// Whether the comment `next` continues the trailing comment `at` on the line above it.
fn continues(file: &Layout, at: usize, next: usize) -> bool {
    file.points_back(next) || file.column(next) == file.column(at)
}

/// Whether two more entries follow on the next lines, with no comments of their own.
fn heads_group(file: &Layout, entry: &Entry) -> bool {
    let line = file.line_of(entry.end - 1);
    (line + 1..=line + 2).all(|line| {
        let (start, end) = (file.first_from_line(line), file.first_from_line(line + 1));
        let is_macro = file.text(start) == "#" && file.text(start + 1) == "define";
        (is_macro || file.class(start) == Some(Class::Word))
            && !(start..end).take(MAX_ENTRY).any(|at| file.is_comment(at))
    })
}

/// A string literal's text, as a comment.
fn unquote(literal: &str) -> String {
    let text = literal[1..].strip_suffix('"').unwrap_or(&literal[1..]);
    let unescape = |part: &str| part.replace("\\\"", "\"").replace("\\n", " ");
    let parts: Vec<_> = text.split("\\\\").map(unescape).collect();
    format!("// {}", parts.join("\\"))
}
