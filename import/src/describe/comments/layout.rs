//! Where a source file's tokens lie in relation to each other. A token is given by its index.

use crate::parse::lexer::{self, Class, Token};

pub struct Layout<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The offset of each physical line.
    line_starts: Vec<usize>,
}

impl<'a> Layout<'a> {
    pub fn new(text: &'a str) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            tokens: lexer::tokens(text).collect(),
            line_starts: [0].into_iter().chain(line_ends).collect(),
        }
    }

    /// The comment that starts the line below the token `at`.
    pub fn comment_below(&self, at: usize) -> Option<usize> {
        let next = at + 1 + usize::from(self.class(at + 1) == Some(Class::Newline));
        (self.is_comment(next) && self.line_of(next) == self.end_line_of(at) + 1).then_some(next)
    }

    /// The token that ends the line above the token `at`.
    pub fn token_above(&self, at: usize) -> Option<usize> {
        let mut above = at.checked_sub(1)?;
        if self.class(above) == Some(Class::Newline) {
            above = above.checked_sub(1)?;
        }
        (self.end_line_of(above) + 1 == self.line_of(at)).then_some(above)
    }

    pub fn join(&self, comments: impl Iterator<Item = usize>) -> String {
        let texts: Vec<_> = comments.map(|at| self.text(at)).collect();
        texts.join("\n")
    }

    pub fn first_on_line(&self, at: usize) -> usize {
        self.first_from_line(self.line_of(at))
    }

    /// The first token on or after a physical line.
    pub fn first_from_line(&self, line: usize) -> usize {
        let start = self.line_starts.get(line);
        self.tokens
            .partition_point(|token| start.is_none_or(|&start| token.offset < start))
    }

    pub fn column(&self, at: usize) -> usize {
        self.tokens[at].offset - self.line_starts[self.line_of(at)]
    }

    /// The physical line, from 0, on which a token starts.
    pub fn line_of(&self, at: usize) -> usize {
        self.line_at(self.tokens[at].offset)
    }

    fn end_line_of(&self, at: usize) -> usize {
        self.line_at(self.tokens[at].offset + self.tokens[at].text.len() - 1)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn same_line(&self, at: usize, next: usize) -> bool {
        self.end_line_of(at) == self.line_of(next)
    }

    pub fn is_comment(&self, at: usize) -> bool {
        self.class(at) == Some(Class::Comment)
    }

    /// Whether it is one of Doxygen's comments, such as `/** */` or `//!`.
    pub fn is_doc(&self, at: usize) -> bool {
        matches!(self.text(at).as_bytes(), [_, _, b'*' | b'/' | b'!', next, ..] if !b"*/".contains(next))
    }

    /// Whether it is Doxygen's `/**< */` or `///<`, which describe what comes before.
    pub fn points_back(&self, at: usize) -> bool {
        self.is_doc(at) && self.text(at).as_bytes()[3] == b'<'
    }

    pub fn class(&self, at: usize) -> Option<Class> {
        self.tokens.get(at).map(|token| token.class)
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }
}
