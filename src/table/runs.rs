//! Finds a code's rank, and the code that has a rank.
//!
//! A row's rank is its position when the rows are sorted by code.

/// Codes that rise in equal steps, and so have consecutive ranks. The step is a power of two.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub(super) first_code: i32,
    pub(super) first_rank: u16,
    /// The low [`SHIFT_BITS`] bits hold the step's logarithm, and the others the number of codes.
    pub(super) len_and_shift: u16,
}

/// Five bits hold any distance by which a `u32` can be rotated.
pub(super) const SHIFT_BITS: u32 = 5;

/// Every listed code, in ascending order. Most vendors count up in equal steps, so runs are few.
#[derive(Clone, Copy, Debug)]
pub struct Runs(pub(super) &'static [Run]);

impl Runs {
    // On a host, a copy for each domain lets the compiler unroll the search.
    #[cfg_attr(not(firmware), inline(always))]
    pub(crate) const fn rank_of(self, code: i32) -> Option<usize> {
        let mut runs = self.0;
        // This is a binary search whose halves may overlap, so that they are equally long. That takes
        // less machine code than a search that stops early at a match.
        while let [_, _, ..] = runs
            && let Some((_, upper @ [middle, ..])) = runs.split_at_checked(runs.len() / 2)
            && let Some((lower, _)) = runs.split_at_checked(upper.len())
        {
            runs = if code < middle.first_code {
                lower
            } else {
                upper
            };
        }
        let [run, ..] = runs else { return None };
        // Rotating divides by the step. It moves a remainder to the top bits, so that a code
        // between two steps is far past the end of the run.
        let distance = code.wrapping_sub(run.first_code).cast_unsigned();
        let steps = distance.rotate_right(run.len_and_shift as u32);
        if steps < run.len_and_shift as u32 >> SHIFT_BITS {
            Some((run.first_rank as usize).wrapping_add(steps as usize))
        } else {
            None
        }
    }

    pub(super) fn code_at(self, rank: u16) -> Option<i32> {
        let after = self.0.partition_point(|run| run.first_rank <= rank);
        let run = self.0.get(after.wrapping_sub(1))?;
        let steps = i32::from(rank.wrapping_sub(run.first_rank));
        let distance = steps.wrapping_shl(run.len_and_shift.into());
        Some(run.first_code.wrapping_add(distance))
    }

    /// Whether these are the runs of one and the same domain. Each domain keeps its runs in a
    /// `static`, and no two of those have the same address.
    #[inline]
    pub(crate) fn are(self, other: Self) -> bool {
        core::ptr::addr_eq(self.0, other.0)
    }
}
