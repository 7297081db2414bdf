//! The `#if` directives of a source file, and which of their branches each word stands in.

use std::iter;
use std::ops::RangeInclusive;

use crate::parse::lexer::{self, Class};

/// How far out the branches around a word are followed. C promises 63 levels.
const MAX_DEPTH: usize = 64;

/// An `#if` with its `#elif`, `#else` and `#endif`.
#[derive(Default)]
pub struct Conditional<'a> {
    /// The words in its conditions.
    pub words: Vec<&'a str>,
    /// The line of its `#endif`.
    pub last_line: usize,
    /// The branch that it stands in.
    outer: Option<Branch>,
}

/// The lines from one directive of a conditional to its next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    /// The conditional's index.
    pub conditional: usize,
    first_line: usize,
}

/// A word outside the conditions.
pub struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
    /// Whether it is the subject of a `#define` or an `#undef`.
    pub is_defined: bool,
    /// Whether its line starts inside parentheses.
    continues_call: bool,
}

#[derive(Default)]
pub struct Conditions<'a> {
    pub conditionals: Vec<Conditional<'a>>,
    /// In the order of their lines.
    pub words: Vec<Word<'a>>,
    /// The line of each directive, and the innermost branch that follows it.
    switches: Vec<(usize, Option<Branch>)>,
    /// How many parentheses are open after the last line that was added.
    depth: usize,
}

impl<'a> Conditions<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut conditions = Self::default();
        let (mut line, mut counted) = (1, 0);
        let mut logical_line = Vec::new();
        for token in lexer::tokens(text).filter(|token| token.class != Class::Comment) {
            line += text[counted..token.offset].matches('\n').count();
            counted = token.offset;
            match token.class {
                Class::Newline => conditions.add(&std::mem::take(&mut logical_line)),
                _ => logical_line.push((token.text, line)),
            }
        }
        conditions.add(&logical_line);
        conditions
    }

    /// The branches that hold a line, from the innermost outwards.
    pub fn around(&self, line: usize) -> impl Iterator<Item = Branch> {
        let passed = self.switches.partition_point(|&(start, _)| start < line);
        let innermost = self.switches[..passed]
            .last()
            .and_then(|&(_, branch)| branch);
        let outer = |branch: &Branch| self.conditionals[branch.conditional].outer;
        iter::successors(innermost, outer).take(MAX_DEPTH)
    }

    /// The words on `lines`, and on the further lines of a call that starts there. The compiler
    /// lists a macro's whole expansion on the first line of its call.
    pub fn words_on(&self, lines: RangeInclusive<usize>) -> impl Iterator<Item = &'a str> {
        let start = self
            .words
            .partition_point(|word| word.line < *lines.start());
        let words = self.words[start..].iter();
        let belongs = move |word: &&Word| lines.contains(&word.line) || word.continues_call;
        words.take_while(belongs).map(|word| word.text)
    }

    /// Takes in the tokens of one logical line, each with its physical line.
    fn add(&mut self, tokens: &[(&'a str, usize)]) {
        let (directive, first_line, rest) = match tokens {
            [("#", line), (directive, _), rest @ ..] => (*directive, *line, rest),
            _ => ("", 0, tokens),
        };
        let continues_call = self.depth > 0 && directive.is_empty();
        self.depth = tokens
            .iter()
            .fold(self.depth, |depth, token| match token.0 {
                "(" => depth + 1,
                ")" => depth.saturating_sub(1),
                // The branches of an `#if` may each open a parenthesis that is closed only once.
                "#" | ";" | "{" | "}" => 0,
                _ => depth,
            });
        let words = rest.iter().filter(|(text, _)| lexer::is_word(text));
        let current = self.switches.last().and_then(|&(_, branch)| branch);
        let conditional = match (directive, current) {
            ("if" | "ifdef" | "ifndef", outer) => {
                self.conditionals.push(Conditional {
                    outer,
                    ..Conditional::default()
                });
                self.conditionals.len() - 1
            }
            ("elif" | "elifdef" | "elifndef" | "else", Some(branch)) => branch.conditional,
            ("endif", Some(branch)) => {
                let ended = &mut self.conditionals[branch.conditional];
                ended.last_line = first_line;
                return self.switches.push((first_line, ended.outer));
            }
            _ => {
                let defines = matches!(directive, "define" | "undef");
                return self
                    .words
                    .extend(words.enumerate().map(|(at, &(text, line))| Word {
                        text,
                        line,
                        is_defined: defines && at == 0,
                        continues_call,
                    }));
            }
        };
        self.conditionals[conditional]
            .words
            .extend(words.map(|&(text, _)| text));
        let branch = Branch {
            conditional,
            first_line,
        };
        self.switches.push((first_line, Some(branch)));
    }
}
