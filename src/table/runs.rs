//! From a code to its place in the columns, and back.

/// Consecutive codes, which have consecutive places.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub(super) first_code: i32,
    pub(super) first_place: u16,
    pub(super) len: u16,
}

/// Every listed code, ascending. Most vendors count up in steps of one, so runs are few.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs(pub(super) &'static [Run]);

impl Runs {
    pub(crate) const fn place_of(self, code: i32) -> Option<usize> {
        let mut runs = self.0;
        // The halves overlap to be equally long, which takes less code than a step that may stop.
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
        let offset = code.wrapping_sub(run.first_code).cast_unsigned();
        if offset < run.len as u32 {
            Some((run.first_place as usize).wrapping_add(offset as usize))
        } else {
            None
        }
    }

    pub(super) fn code_at(self, place: u16) -> Option<i32> {
        let after = self.0.partition_point(|run| run.first_place <= place);
        let run = self.0.get(after.wrapping_sub(1))?;
        let offset = place.wrapping_sub(run.first_place);
        Some(run.first_code.wrapping_add(offset.into()))
    }
}
