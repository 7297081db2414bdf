//! Scores one number as a code of each domain, and says whether that alone would be beyond doubt.

use retcode::{Kind, Notation};

use super::evidence::{self, CALL, Evidence, HOME, LOOSE_NAME};
use super::form::Form;
use super::numbers::{LABELLED, Number};
use super::{Line, Reader};
use crate::table::{Reading, Table};

/// No guess is sure of a number with a lower score.
pub const LEAST_SURE_NUMBER: i32 = 3;
/// The score that a domain and the fit of its code need in a sure guess.
const SURE_DOMAIN: i32 = 5;

/// One reading of a line.
#[derive(Clone, Debug)]
pub struct Guess<'a> {
    pub table: &'a Table,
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
    rank: i32,
}

impl Guess<'_> {
    /// The greater, the better. Of equal guesses, the later number is more often the code.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let earlier_table = std::cmp::Reverse((self.form, self.index));
        (self.score, self.rank, self.at, earlier_table)
    }

    /// Whether both give the same name, as the errno domains do for most numbers.
    pub(super) fn means(&self, other: &Self) -> bool {
        self.table.read(self.code).label() == other.table.read(other.code).label()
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
            rank: self.index.clues[index].rank,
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
    pub(super) fn by_number(&self, line: &Line<'_>, number: &Number<'_>) -> Vec<Guess<'a>> {
        let all = self.evidence(line, number.at);
        let has_caller = all.iter().any(|evidence| evidence.direct >= CALL);
        // The status of a process or of an HTTP request, say, is in none of the tables.
        let foreign = line.hits.iter().filter(|hit| hit.table.is_none());
        let lead = evidence::lead(&line.tokens, number.at);
        let is_foreign = |at: usize| at == lead && !line.tokens[at].text.contains(&b'_');
        let doubt = foreign
            .map(|hit| if is_foreign(hit.at) { 3 * HOME } else { HOME })
            .max();

        let mut guesses = Vec::new();
        for (form, code) in Form::codes(number.text, number.value) {
            for (index, (table, &evidence)) in self.tables.iter().zip(&all).enumerate() {
                if table.masks.is_empty() && table.row(code).is_none() {
                    continue;
                }
                let candidate = Candidate {
                    line,
                    number,
                    table,
                    reading: table.read(code),
                    code,
                    form,
                    evidence,
                    is_usual: form == Form::Exact && self.index.clues[index].usual.contains(&code),
                };
                let Some(fit) = candidate.fit() else { continue };
                let support = evidence.total + fit;
                guesses.push(Guess {
                    form,
                    is_sure: !(has_caller && is_bystander(evidence))
                        && candidate.is_reported()
                        && candidate.is_supported(support - doubt.unwrap_or(0)),
                    ..self.guess(index, code, number.at, number.score + support, evidence)
                });
            }
        }
        guesses
    }
}

/// Whether a domain is in a line only by chance, if another domain's function is there.
fn is_bystander(evidence: Evidence) -> bool {
    evidence.total <= 0 || (1..CALL).contains(&evidence.direct)
}

/// A number, read in one form as a code of one domain.
struct Candidate<'c> {
    line: &'c Line<'c>,
    number: &'c Number<'c>,
    table: &'c Table,
    reading: Reading<'c>,
    code: i32,
    form: Form,
    evidence: Evidence,
    is_usual: bool,
}

impl Candidate<'_> {
    /// How well the code fits the domain. `None` if it does not, or only by chance.
    fn fit(&self) -> Option<i32> {
        let Self {
            number, reading, ..
        } = self;
        let is_known = self.evidence.total >= HOME;
        // A number that the domain has as it stands, with either sign, is not read in another way.
        let signs = number
            .value
            .iter()
            .flat_map(|&value| [value, value.wrapping_neg()]);
        let has_plain = || signs.clone().any(|code| self.table.row(code).is_some());
        let form = match self.form {
            Form::Exact => 0,
            // A minus is often left out, and seldom made up.
            Form::Negated if self.code > 0 => -7,
            Form::Negated => -4,
            Form::Hex if has_plain() => return None,
            Form::Hex if is_known || number.text.len() == 8 => -2,
            Form::Unsigned8 | Form::Unsigned16 if is_known && !has_plain() => -2,
            _ => return None,
        };
        // Most small numbers are a sum of some table's flags.
        let is_large = self.form == Form::Exact && self.code < -4096;
        let sum = match (reading.is_parts(), reading.has_left_over()) {
            _ if reading.rows().is_empty() => return None,
            (false, _) => 0,
            (true, false) if self.evidence.total > 0 || is_large => -2,
            (true, true) if self.evidence.total >= LOOSE_NAME && self.form == Form::Exact => -5,
            _ => return None,
        };
        let kind = match reading.kind() {
            Kind::Success if self.line.is_failure => -3,
            _ => 0,
        };
        let in_hex = number.text.contains(['x', 'X']) || self.form == Form::Hex;
        let notation = i32::from(in_hex && self.table.notation != Notation::Decimal);
        let rarity = match (self.form, reading.is_parts()) {
            (Form::Exact, false) => self.rarity(),
            _ => self.rarity() / 2,
        };
        Some(form + sum + kind + notation + rarity + if self.is_usual { 2 } else { 0 })
    }

    /// How unlikely it is that a number from elsewhere is this code by chance.
    fn rarity(&self) -> i32 {
        match self.code.unsigned_abs() {
            ..256 => 0,
            256..1000 => 2,
            1000..10_000 => 3,
            10_000..100_000 => 5,
            _ => 7,
        }
    }

    /// Whether the line reports this number as a failure, beyond doubt.
    fn is_reported(&self) -> bool {
        let is_failure = self.line.is_failure;
        let is_negative = self.form == Form::Exact && self.code < 0;
        // A plain `status 3` may be a state, and `returned 3` a count.
        let speaks_for_itself = self.form == Form::Exact
            && self.reading.kind().is_failure()
            && (is_negative || self.is_usual || self.rarity() > 0 || self.evidence.direct > CALL);
        let score = self.number.score
            + if is_failure { 2 } else { 0 }
            + if self.evidence.leads { 2 } else { 0 }
            + i32::from(self.is_usual || self.evidence.direct >= LOOSE_NAME);
        self.reading.kind() != Kind::Success
            && self.number.score >= LEAST_SURE_NUMBER
            && score >= LABELLED
            && (is_failure || speaks_for_itself)
    }

    /// Whether `support`, the score of the domain and of the fit, leaves no doubt of the domain.
    fn is_supported(&self, support: i32) -> bool {
        match self.code {
            // Every library fails with these, and so does every program around it.
            -1 | 1 if self.number.text.len() <= 2 => {
                support >= LOOSE_NAME + 1 && self.evidence.direct > 0
            }
            ..=-1 | 256.. if self.evidence.is_home && self.form == Form::Exact => support >= HOME,
            _ => support >= SURE_DOMAIN,
        }
    }
}
