//! One reading of a line.

use retcode_decoder::Domain;

use super::{evidence::Evidence, form::Form};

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
    /// Whether the line shows that the number may well be from another list.
    pub(super) is_contested: bool,
    pub(super) rank: i32,
}

impl Guess<'_> {
    /// The greater, the better. Of equal guesses, the later number is more often the code.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let earlier_table = std::cmp::Reverse((self.form, self.index));
        (self.score, self.rank, self.at, earlier_table)
    }

    /// Whether both give the same name in any spelling, as the errno domains do for most numbers.
    pub(super) fn means(&self, other: &Self) -> bool {
        let letters = |guess: &Self| guess.table.read(guess.code).label().replace('_', "");
        (self.index, self.code) == (other.index, other.code)
            || letters(self).eq_ignore_ascii_case(&letters(other))
    }
}
