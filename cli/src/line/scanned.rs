//! A line, and what it says as a whole.

use std::cell::OnceCell;

use super::echo::Words;
use super::evidence::{Hit, Index};
use super::format::{self, Format, Severity};
use super::numbers::Number;
use super::tokens::Token;

/// A number whose score is further below the best one than this is not the code.
const RUNNER_UP: i32 = 3;

pub struct Line<'t> {
    pub tokens: Vec<Token<'t>>,
    pub numbers: Vec<Number<'t>>,
    pub format: Option<Format>,
    pub severity: Severity,
    pub hits: Vec<Hit>,
    words: OnceCell<Words<'t>>,
}

impl<'t> Line<'t> {
    pub fn new(mut numbers: Vec<Number<'t>>, tokens: Vec<Token<'t>>, index: &Index) -> Self {
        let best = numbers.iter().map(|number| number.score).max().unwrap_or(0);
        numbers.retain(|number| number.score + RUNNER_UP >= best);
        let (format, level) = format::recognise(&tokens);
        Self {
            severity: level.max(format::severity_of_words(&tokens)),
            words: OnceCell::new(),
            hits: index.hits(&tokens),
            tokens,
            numbers,
            format,
        }
    }

    /// Its words, which are collected only if a guess needs them.
    pub fn words(&self) -> &Words<'t> {
        self.words
            .get_or_init(|| Words::new(&self.tokens, &self.hits))
    }
}
