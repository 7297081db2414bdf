//! Reads a line of any program's log: which number is the code, and whose code it is.
//!
//! Each number gets a score from the words around it (`numbers`), and each domain from the clues in
//! the line (`clues`, `evidence`, `format`). A guess is a number that a domain lists. Its score is the
//! sum of those two and of how well the code fits the domain (`candidate`, `echo`). All scores are
//! small integers on one scale.

mod annotate;
mod candidate;
mod clues;
mod cues;
mod echo;
mod evidence;
mod form;
mod format;
mod guess;
mod numbers;
mod tokens;
mod vocabulary;

use std::{cell::OnceCell, cmp::Reverse, collections::HashMap};

use retcode::Kind;

pub use annotate::Guesser;
pub use cues::Cues;
use echo::Words;
use evidence::{CALL, Hit, Index, LOOSE_NAME};
pub use form::Form;
use format::{Format, Severity};
pub use guess::Guess;
use guess::Reach;
use numbers::{LABELLED, Number};
use retcode_decoder::{Domain, Row};
use tokens::Token;
use vocabulary::role;

/// A number whose score is further below the best one than this is not the code.
const RUNNER_UP: i32 = 3;
/// How far a sure guess must be ahead of one that means something else.
const MARGIN: i32 = 2;
/// A line with more likely codes than this has no sure one, and would take long to weigh.
const MAX_RIVALS: usize = 8;

/// Reads lines with the clues of some tables.
#[derive(Debug)]
pub struct Reader<'a> {
    tables: &'a [Domain],
    index: Index,
    /// The tables that the user has named. Naming one is a clue, and no other gives an answer.
    chosen: Vec<usize>,
    /// For each code, the tables without masks that have a row for it.
    listers: HashMap<i32, Vec<usize>>,
    /// The tables with masks, which may have parts for any code.
    masked: Vec<usize>,
    /// The tables and rows of each name and alias, in lower case.
    names: HashMap<Vec<u8>, Vec<(usize, &'a Row)>>,
}

/// All that a line may mean.
#[derive(Debug, Default)]
pub struct Guesses<'a> {
    /// The best first.
    pub all: Vec<Guess<'a>>,
    /// The number that is most like a code, as it was printed.
    pub number: Option<String>,
    /// The domain whose function gave that number, if it has no row for it.
    pub lacking: Option<&'a Domain>,
}

/// A line, and what it says as a whole.
struct Line<'t> {
    tokens: Vec<Token<'t>>,
    numbers: Vec<Number<'t>>,
    format: Option<Format>,
    severity: Severity,
    hits: Vec<Hit>,
    /// Its words, which are collected only if a guess needs them.
    words: OnceCell<Words<'t>>,
}

impl<'a> Reader<'a> {
    /// A reader that answers from the `chosen` ones of `tables`, or from all if none is chosen.
    pub fn new(tables: &'a [Domain], chosen: &[Domain]) -> Self {
        let mut names: HashMap<_, Vec<_>> = HashMap::new();
        let mut listers: HashMap<_, Vec<_>> = HashMap::new();
        for (at, table) in tables.iter().enumerate() {
            for row in table.rows() {
                if table.masks.is_empty() {
                    listers.entry(row.code).or_default().push(at);
                }
                for name in row.names() {
                    let key = name.as_bytes().to_ascii_lowercase();
                    names.entry(key).or_default().push((at, row));
                }
            }
        }
        let is_chosen = |&at: &usize| chosen.iter().any(|table| table.name == tables[at].name);
        Self {
            tables,
            index: Index::new(tables),
            chosen: (0..tables.len()).filter(is_chosen).collect(),
            listers,
            masked: (0..tables.len())
                .filter(|&at| !tables[at].masks.is_empty())
                .collect(),
            names,
        }
    }

    /// Whether `word` is a function of a known library, or comes before codes in any log.
    pub fn introduces_code(&self, word: &str) -> bool {
        role(word.as_bytes()).is_label() || self.index.callers(word.as_bytes()).next().is_some()
    }

    /// Every guess at what `text` means.
    pub fn guesses(&self, text: &str) -> Guesses<'a> {
        let tokens = tokens::split(text.as_bytes());
        let line = self.line(numbers::candidates(&tokens), tokens);
        let mut all = self.by_name(&line);
        // Beside a name, a number is of interest only if it is labelled as a code, or if `sure` could
        // give it as the answer.
        let least = if all.is_empty() { i32::MIN } else { LABELLED };
        for number in &line.numbers {
            let guesses = self.by_number(&line, number, Reach::All).into_iter();
            all.extend(guesses.filter(|guess| number.score >= least || guess.is_sure));
        }
        all.retain(|guess| self.may_answer(guess.index));
        all.sort_by_key(|guess| Reverse(guess.order()));

        let numbers = line.numbers.iter().filter(|number| number.score >= least);
        let best = numbers.max_by_key(|number| number.score);
        let lacking = best.and_then(|number| {
            let is_direct = |guess: &Guess<'_>| guess.evidence.direct > 0;
            let evidence = self.evidence(&line, number.at);
            let caller = evidence
                .iter()
                .position(|evidence| evidence.direct >= CALL)?;
            (!all.iter().any(is_direct) && self.may_answer(caller)).then_some(&self.tables[caller])
        });
        Guesses {
            all,
            number: best.map(|number| number.text.into()),
            lacking,
        }
    }

    /// The failure that `text` reports, if that is beyond doubt and the line does not name it yet.
    pub fn sure(&self, text: &[u8]) -> Option<Guess<'a>> {
        let tokens = tokens::split(text);
        let numbers = numbers::candidates(&tokens);
        if !numbers.iter().any(candidate::may_be_sure) {
            return None;
        }
        let line = self.line(numbers, tokens);
        if line.numbers.len() > MAX_RIVALS {
            return None;
        }
        let guesses = line
            .numbers
            .iter()
            .flat_map(|number| self.by_number(&line, number, Reach::Likely));
        let guesses: Vec<_> = guesses.collect();
        let best = guesses.iter().max_by_key(|guess| guess.order())?;
        let is_rival = |other: &Guess<'_>| other.score + MARGIN > best.score && !other.means(best);
        // The line may give the answer already, as a name or as a token such as `littlefs:-28`.
        let is_named = || {
            let is_answer = |named: &Guess<'_>| {
                let (token, names) = (line.tokens[named.at], named.table.row(named.code));
                let mut names = names.into_iter().flat_map(Row::names);
                (named.index == best.index || named.code == best.code || named.means(best))
                    && names.any(|name| name.as_bytes() == token.text)
            };
            self.by_name(&line).iter().any(is_answer)
        };
        let is_token = || {
            let ends_name = |word: &Token<'_>| best.table.name.as_bytes().ends_with(word.text);
            matches!(&line.tokens[..best.at], [.., word, colon] if ends_name(word) && colon.is_any(b":"))
                && line.tokens[best.at].touches
        };
        let is_sure = best.is_sure
            && self.may_answer(best.index)
            && !guesses.iter().any(is_rival)
            && !is_named()
            && !is_token();
        is_sure.then(|| best.clone())
    }

    fn may_answer(&self, table: usize) -> bool {
        self.chosen.is_empty() || self.chosen.contains(&table)
    }

    fn line<'t>(&self, mut numbers: Vec<Number<'t>>, tokens: Vec<Token<'t>>) -> Line<'t> {
        let best = numbers.iter().map(|number| number.score).max().unwrap_or(0);
        numbers.retain(|number| number.score + RUNNER_UP >= best);
        let (format, level) = format::recognise(&tokens);
        Line {
            severity: level.max(format::severity_of_words(&tokens)),
            words: OnceCell::new(),
            hits: self.index.hits(&tokens),
            tokens,
            numbers,
            format,
        }
    }

    /// The rows that the line names. A success is left out, as assertions name the expected value.
    fn by_name(&self, line: &Line<'_>) -> Vec<Guess<'a>> {
        let mut guesses = Vec::new();
        for (at, token) in line.tokens.iter().enumerate() {
            let Some(rows) = self.names.get(&token.text.to_ascii_lowercase()) else {
                continue;
            };
            let evidence = self.evidence(line, at);
            let has_minus = at > 0 && line.tokens[at - 1].is_any(b"-") && token.touches;
            for &(index, row) in rows {
                // In "internal error", the first word is not meant as a name `INTERNAL`.
                let is_exact = row.names().any(|name| name.as_bytes() == token.text);
                let is_expected = row.kind == Kind::Success && !line.numbers.is_empty();
                // In `sqlite_error: 1034` the word is a label.
                let is_label = token.role.is_label() && !line.numbers.is_empty();
                if is_expected || !(is_exact || token.text.contains(&b'_') && !is_label) {
                    continue;
                }
                // Any library may print a short alias such as `NOT_FOUND`.
                let is_vague = !token.is(&row.name) && tokens::parts(token.text).count() < 3;
                let agrees = |number: &Number<'_>| number.value == Some(row.code);
                let score = evidence[index].total
                    + if is_vague {
                        LOOSE_NAME
                    } else {
                        2 * CALL + LABELLED
                    }
                    + if line.numbers.iter().any(agrees) {
                        LABELLED
                    } else {
                        0
                    }
                    + i32::from(has_minus == row.code.is_negative());
                guesses.push(self.guess(index, row.code, at, score, evidence[index]));
            }
        }
        guesses
    }
}
