//! Finds the words of a line that repeat what a code means, as in `111: Connection refused`.

use super::evidence::{Hit, LOOSE_NAME};
use super::tokens::Token;
use super::vocabulary::{Role, parts, role};
use retcode_decoder::{__siblings::kind_name, Row};

/// An echo that hardly comes by chance.
pub const STRONG: i32 = 4;

/// Words are compared by their first letters, as names shorten them: `ECONNREFUSED`.
const STEM_LEN: usize = 4;
/// Only the first words of a line are compared, which bounds the time that a long line takes.
const MAX_WORDS: usize = 64;

/// The first letters of a word, in lower case.
type Stem = [u8; STEM_LEN];

fn stem(word: &[u8]) -> Option<Stem> {
    Some(word.first_chunk()?.map(|byte| byte.to_ascii_lowercase()))
}

/// The words of a line that may describe a failure, one for each stem.
#[derive(Debug)]
pub struct Words<'t>(Vec<(Stem, &'t [u8])>);

impl<'t> Words<'t> {
    /// Leaves out the names of libraries, which would match every row of their domain.
    pub fn new(tokens: &[Token<'t>], hits: &[Hit]) -> Self {
        let mut is_plain: Vec<_> = tokens.iter().map(Token::is_word).collect();
        for hit in hits.iter().filter(|hit| hit.weight >= LOOSE_NAME) {
            is_plain[hit.at] = false;
        }
        let plain = tokens.iter().zip(is_plain).filter(|&(_, keep)| keep);
        let telling = plain
            .flat_map(|(token, _)| parts(token.text))
            .filter_map(|word| Some((stem(word)?, word)))
            .filter(|(_, word)| matches!(role(word), Role::Other | Role::Thing | Role::Failure));
        let mut words: Vec<_> = telling.take(MAX_WORDS).collect();
        words.sort_by_key(|word| word.0);
        words.dedup_by_key(|word| word.0);
        Self(words)
    }

    /// How closely the words repeat `row`'s name, kind and description.
    pub fn echo(&self, row: &Row) -> i32 {
        // One word of a description may well be there by chance.
        (self.weight(row) - 1).clamp(0, STRONG + 1)
    }

    /// Whether any of the words is in `row`.
    pub fn touches(&self, row: &Row) -> bool {
        self.weight(row) > 0
    }

    fn weight(&self, row: &Row) -> i32 {
        let name = row.name.bytes().filter(|&byte| byte != b'_');
        let name = name.chain(*b" ").chain(kind_name(row.kind).bytes());
        let name: Vec<_> = name.map(|byte| byte.to_ascii_lowercase()).collect();
        let description = row.description.as_deref().unwrap_or_default().as_bytes();
        let described: Vec<_> = description.split(|&b| b == b' ').filter_map(stem).collect();
        let weight = |&(stem, word): &(Stem, &[u8])| {
            let is_whole = |part: &[u8]| part.eq_ignore_ascii_case(word);
            if name.windows(STEM_LEN).any(|part| part == stem) {
                2 + i32::from(word.len() > STEM_LEN + 1 && name.windows(word.len()).any(is_whole))
            } else {
                i32::from(described.contains(&stem))
            }
        };
        self.0.iter().map(weight).sum()
    }
}
