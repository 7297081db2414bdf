//! Makes the guesses at one number: one for each domain that has it, in each form in which it has it.

use super::candidate::{COMMON, Candidate};
use super::clues::Clues;
use super::echo::Words;
use super::evidence::{self, CALL, Evidence, HOME, Hit, LOOSE_NAME};
use super::form::Form;
use super::numbers::Number;
use super::{Line, Reader};
use retcode_decoder::Domain;

/// Which guesses are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    All,
    /// Those that have a clue, or a code that is rare or usual. This saves most of the time.
    Likely,
}

/// One reading of a line.
#[derive(Clone, Debug)]
pub struct Guess<'a> {
    pub table: &'a Domain,
    pub code: i32,
    pub form: Form,
    /// The position of `table` among the reader's.
    pub(super) index: usize,
    /// The index of the token that gives the code.
    pub(super) at: usize,
    pub(super) score: i32,
    pub(super) evidence: Evidence,
    /// Whether it is beyond doubt, if no other guess comes close.
    pub(super) is_sure: bool,
    clues: &'static Clues,
}

impl Guess<'_> {
    /// The greater, the better. Of equal guesses, the later number is more often the code.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let earlier_table = std::cmp::Reverse((self.form, self.index));
        (self.score, self.clues.rank, self.at, earlier_table)
    }

    /// Whether both give the same name, as the errno domains do for most numbers, or are one failure
    /// under two names.
    pub(super) fn means(&self, other: &Self) -> bool {
        let (own, others) = (self.table.read(self.code), other.table.read(other.code));
        let is_twin = self.clues.twin == other.table.name && self.code == other.code;
        own.label() == others.label() || is_twin && own.kind() == others.kind()
    }
}

impl<'a> Reader<'a> {
    pub(super) fn guess(
        &self,
        index: usize,
        code: i32,
        at: usize,
        score: i32,
        evidence: Evidence,
    ) -> Guess<'a> {
        Guess {
            table: &self.tables[index],
            code,
            form: Form::Exact,
            index,
            at,
            score,
            evidence,
            is_sure: false,
            clues: self.index.clues[index],
        }
    }

    /// For each table, the evidence that the token `at` is its code.
    pub(super) fn evidence(&self, line: &Line<'_>, at: usize) -> Vec<Evidence> {
        let lead = evidence::lead(&line.tokens, at);
        let mut all = self.index.weigh(&line.hits, line.format, lead, at);
        for &index in &self.chosen {
            all[index].total += LOOSE_NAME;
        }
        all
    }

    /// A guess for each domain that has `number`, in each form in which it has it.
    pub(super) fn by_number(
        &self,
        line: &Line<'_>,
        number: &Number<'_>,
        reach: Reach,
    ) -> Vec<Guess<'a>> {
        let all = self.evidence(line, number.at);
        let has_caller = all.iter().any(|evidence| evidence.direct >= CALL);
        let lead = evidence::lead(&line.tokens, number.at);
        // The status of a process or of an HTTP request, say, is in none of the tables.
        let doubt = |clues: &Clues| {
            let weight = |hit: &Hit| match line.tokens[hit.at].text {
                b"exit" | b"exited" | b"code" if clues.is_exit_status => 0,
                word if hit.at == lead && !word.contains(&b'_') => 3 * HOME,
                _ => HOME,
            };
            let foreign = line.hits.iter().filter(|hit| hit.table.is_none());
            foreign.map(weight).max().unwrap_or(0)
        };

        let mut guesses = Vec::new();
        for (form, code) in Form::codes(number.text, number.value) {
            let listers = self.listers.get(&code).into_iter().flatten();
            for &index in listers.chain(&self.masked) {
                let (table, evidence) = (&self.tables[index], all[index]);
                let clues = self.index.clues[index];
                let is_likely = evidence.total > 0
                    || form != Form::Negated
                        && (code.unsigned_abs() >= COMMON
                            || clues.usual.contains(&code)
                            || clues.telltale.contains(&code));
                if reach == Reach::Likely && !is_likely {
                    continue;
                }
                let words = || {
                    line.words
                        .get_or_init(|| Words::new(&line.tokens, &line.hits))
                };
                let candidate = Candidate {
                    line,
                    number,
                    table,
                    clues,
                    echo: table.row(code).map_or(0, |row| words().echo(row)),
                    reading: table.read(code),
                    code,
                    form,
                    evidence,
                };
                let Some(fit) = candidate.fit() else { continue };
                let support = evidence.total + fit;
                guesses.push(Guess {
                    form,
                    is_sure: !(has_caller && candidate.is_bystander())
                        && candidate.is_reported()
                        && candidate.is_supported(support, doubt(clues)),
                    ..self.guess(index, code, number.at, number.score + support, evidence)
                });
            }
        }
        guesses
    }
}
