//! Finds the words of a line that repeat what a code means, as in `111: Connection refused`.

use super::evidence::{Hit, LOOSE_NAME};
use super::tokens::{Token, parts};
use super::vocabulary::{Role, role};
use crate::table::{Row, kind_name};

/// An echo that hardly comes by chance.
pub const STRONG: i32 = 4;

/// Words are compared by their first letters, as names shorten them: `ECONNREFUSED`.
const STEM_LEN: usize = 4;
/// Only the first words of a line are compared, which bounds the time that a long line takes.
const MAX_WORDS: usize = 64;

/// The words of a line that may describe a failure, in lower case and each once.
#[derive(Debug)]
pub struct Words(Vec<String>);

impl Words {
    /// Leaves out the names of libraries, which would match every row of their domain.
    pub fn new(tokens: &[Token<'_>], hits: &[Hit]) -> Self {
        let mut is_plain: Vec<_> = tokens.iter().map(Token::is_word).collect();
        for hit in hits.iter().filter(|hit| hit.weight >= LOOSE_NAME) {
            is_plain[hit.at] = false;
        }
        let plain = tokens.iter().zip(is_plain).filter(|&(_, keep)| keep);
        let telling = plain
            .flat_map(|(token, _)| parts(token.text))
            .filter(|part| part.len() >= STEM_LEN)
            .filter(|part| matches!(role(part), Role::Other | Role::Thing | Role::Failure));
        let lower = |part| String::from_utf8_lossy(part).to_ascii_lowercase();
        let mut words: Vec<_> = telling.take(MAX_WORDS).map(lower).collect();
        words.sort_unstable();
        words.dedup_by(|a, b| a[..STEM_LEN] == b[..STEM_LEN]);
        Self(words)
    }

    /// How closely the words repeat `row`'s name, kind and description.
    pub fn echo(&self, row: &Row) -> i32 {
        let mut name = format!("{} {}", row.name, kind_name(row.kind));
        name.retain(|letter| letter != '_');
        name.make_ascii_lowercase();
        let description = row.description.as_deref().unwrap_or_default();
        let weight = |word: &String| {
            let stem = &word[..STEM_LEN];
            if name.contains(stem) {
                2 + i32::from(word.len() > STEM_LEN + 1 && name.contains(word))
            } else {
                let mut described = description.split(' ');
                i32::from(described.any(|own| own.starts_with(stem)))
            }
        };
        let sum: i32 = self.0.iter().map(weight).sum();
        (sum - 1).clamp(0, STRONG + 1)
    }
}
