//! Cuts a code into parts along a domain's masks.

use crate::Success;

/// A domain's masks, in the form in which they are applied.
#[derive(Clone, Copy, Debug)]
pub struct Masks<'a> {
    /// The bits of each mask, without its sign.
    pub bits: &'a [u32],
    /// Whether the masks are negative, and so cut the negated code.
    pub negative: bool,
    /// A piece of a code that is a success by itself does not count as a part.
    pub success: Success,
}

impl<'a> Masks<'a> {
    /// The parts of `code`, listed or not, in the masks' order. A success has none.
    pub const fn cut(&self, code: i32) -> Parts<'a> {
        let mut masks = *self;
        // A positive code is not a sum of negative ones.
        if (masks.negative && code >= 0) || masks.success.contains(code) {
            masks.bits = &[];
        }
        Parts { masks, code }
    }
}

/// The parts of one code. None of them is zero or a success.
#[derive(Clone, Debug)]
pub struct Parts<'a> {
    /// Only the masks that have not been applied yet are left here.
    masks: Masks<'a>,
    code: i32,
}

/// One term of the text `A + B + ?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term<T> {
    /// A part that has a row.
    Listed(T),
    /// The bits that belong to no listed part.
    LeftOver,
}

impl Parts<'_> {
    /// This is `Iterator::next`, for `const` code.
    pub(super) const fn next_part(&mut self) -> Option<i32> {
        let sign: i32 = if self.masks.negative { -1 } else { 1 };
        while let [bits, rest @ ..] = self.masks.bits {
            self.masks.bits = rest;
            let part = (self.code.wrapping_mul(sign) & bits.cast_signed()).wrapping_mul(sign);
            if part != 0 && !self.masks.success.contains(part) {
                return Some(part);
            }
        }
        None
    }

    /// Gives what `look_up` finds for each part, and then `LeftOver` if those parts do not add up
    /// to the code. It gives nothing at all if `look_up` finds no part.
    pub fn terms<T>(mut self, look_up: impl Fn(i32) -> Option<T>) -> impl Iterator<Item = Term<T>> {
        let mut left_over = self.code;
        core::iter::from_fn(move || {
            while let Some(part) = self.next_part() {
                if let Some(found) = look_up(part) {
                    left_over = left_over.wrapping_sub(part);
                    return Some(Term::Listed(found));
                }
            }
            let left_over = core::mem::take(&mut left_over);
            (left_over != 0 && left_over != self.code).then_some(Term::LeftOver)
        })
    }
}

impl Iterator for Parts<'_> {
    type Item = i32;

    fn next(&mut self) -> Option<i32> {
        self.next_part()
    }
}
