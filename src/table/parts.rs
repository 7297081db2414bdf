//! Cuts a code into parts along a domain's masks.

use core::num::NonZeroI32;

use super::get;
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

impl Masks<'_> {
    /// The parts of `code`, listed or not, in the masks' order. The code must not be a success.
    pub const fn cut(&self, code: i32) -> Parts<'_> {
        Parts::new(Some(self), code)
    }
}

/// The parts of one code. None of them is zero or a success.
#[derive(Clone, Debug)]
pub struct Parts<'a> {
    masks: Option<&'a Masks<'a>>,
    code: i32,
    /// The number of masks that have been applied.
    applied: usize,
}

impl<'a> Parts<'a> {
    pub(super) const fn new(masks: Option<&'a Masks<'a>>, code: i32) -> Self {
        Self {
            masks,
            code,
            applied: 0,
        }
    }

    /// This is `Iterator::next`, for `const` code.
    pub(crate) const fn next_part(&mut self) -> Option<NonZeroI32> {
        let Some(masks) = self.masks else { return None };
        let sign: i32 = if masks.negative { -1 } else { 1 };
        // A positive code is not a sum of negative ones.
        if masks.negative && self.code >= 0 {
            return None;
        }
        while let Some(bits) = get(masks.bits, self.applied) {
            self.applied = self.applied.wrapping_add(1);
            let part = (self.code.wrapping_mul(sign) & bits.cast_signed()).wrapping_mul(sign);
            if part != 0 && !masks.success.contains(part) {
                return NonZeroI32::new(part);
            }
        }
        None
    }

    /// Passes the label of the code to `write`, piece by piece: the name of its row, or else the
    /// names of its parts.
    ///
    /// # Errors
    ///
    /// It stops at the first error of `write`, and returns it.
    #[inline(always)] // Each caller then has one loop, with no closure left in it.
    pub fn label<Name, E>(
        mut self,
        name_of: impl Fn(i32) -> Option<Name>,
        mut write: impl FnMut(Piece<Name>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut part, mut left_over) = (self.code, self.code);
        loop {
            if let Some(name) = name_of(part) {
                write(Piece::Name(name))?;
                left_over = left_over.wrapping_sub(part);
                if left_over == 0 {
                    return Ok(());
                }
                write(Piece::Plus)?;
            }
            match self.next_part() {
                Some(next) => part = next.get(),
                None if left_over == self.code => return write(Piece::Unlisted),
                None => return write(Piece::LeftOver),
            }
        }
    }
}

/// A piece of a label such as `A + B + ?`.
#[derive(Clone, Copy, Debug)]
pub enum Piece<Name> {
    /// The name of a row.
    Name(Name),
    /// The ` + ` between two others.
    Plus,
    /// The `?` for the bits that belong to no listed part.
    LeftOver,
    /// The whole label of a code that has neither a row nor a listed part.
    Unlisted,
}

impl<'a> Piece<&'a str> {
    /// What `Display` prints for the piece.
    pub const fn text(self) -> &'a str {
        match self {
            Self::Name(name) => name,
            Self::Plus => " + ",
            Self::LeftOver => "?",
            Self::Unlisted => "unlisted code",
        }
    }
}

impl Iterator for Parts<'_> {
    type Item = i32;

    fn next(&mut self) -> Option<i32> {
        self.next_part().map(NonZeroI32::get)
    }
}
