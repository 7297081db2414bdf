//! Sorts the rows by code, and packs their runs, kinds and variants.

use super::mistake::mistake;
use crate::Kind;
use crate::table::runs::{Run, SHIFT_BITS};
use crate::table::{Table, declaration::Entry, rules};

/// Sorts by code, and refuses a repeated one. This is a bottom-up merge sort, which takes
/// n log n steps for any order.
pub const fn sort<const N: usize>(entries: &[&'static Entry; N]) -> [&'static Entry; N] {
    let mut sorted = *entries;
    let mut width = 1;
    while width < N {
        let halves = sorted;
        let mut start = 0;
        while start + width < N {
            // Most tables are nearly in order, so two halves often need no merging.
            if halves[start + width - 1].code >= halves[start + width].code {
                let (left, rest) = halves.split_at(start).1.split_at(width);
                let right_len = if rest.len() < width {
                    rest.len()
                } else {
                    width
                };
                merge(
                    left,
                    rest.split_at(right_len).0,
                    sorted.split_at_mut(start).1,
                );
            }
            start += 2 * width;
        }
        width *= 2;
    }
    sorted
}

const fn merge(mut left: &[&'static Entry], mut right: &[&'static Entry], out: &mut [&Entry]) {
    let mut rank = 0;
    loop {
        out[rank] = match (left, right) {
            ([a, ..], [b, ..]) if a.code == b.code => {
                mistake(&["`", a.name, "` and `", b.name, "` ", rules::SAME_CODE])
            }
            ([a, rest @ ..], [b, ..]) if a.code < b.code => {
                left = rest;
                a
            }
            (_, [b, rest @ ..]) => {
                right = rest;
                b
            }
            ([a, rest @ ..], []) => {
                left = rest;
                a
            }
            ([], []) => return,
        };
        rank += 1;
    }
}

const MAX_RUN_LEN: usize = (u16::MAX >> SHIFT_BITS) as usize;

/// The length of the longest run at the start of `sorted`, and the logarithm of its step.
const fn first_run(sorted: &[&Entry]) -> (usize, u32) {
    let [first, second, ..] = sorted else {
        return (1, 0);
    };
    let step = second.code as i64 - first.code as i64;
    if step & (step - 1) != 0 {
        return (1, 0);
    }
    let mut len = 2;
    while len < sorted.len()
        && len < MAX_RUN_LEN
        && sorted[len].code as i64 == sorted[len - 1].code as i64 + step
    {
        len += 1;
    }
    (len, step.trailing_zeros())
}

pub const fn count_runs(mut sorted: &[&Entry]) -> usize {
    let mut count = 0;
    while !sorted.is_empty() {
        sorted = sorted.split_at(first_run(sorted).0).1;
        count += 1;
    }
    count
}

/// The first `N` runs of the codes in `sorted`.
pub const fn runs<const N: usize>(sorted: &[&Entry]) -> [Run; N] {
    let mut runs = [Run {
        first_code: 0,
        first_rank: 0,
        len_and_shift: 0,
    }; N];
    let (mut count, mut rank) = (0, 0);
    while count < N {
        let (len, shift) = first_run(sorted.split_at(rank).1);
        runs[count] = Run {
            first_code: sorted[rank].code,
            first_rank: rank as u16,
            len_and_shift: (len as u16) << SHIFT_BITS | shift as u16,
        };
        (count, rank) = (count + 1, rank + len);
    }
    runs
}

pub const fn kinds<const N: usize>(sorted: &[&Entry; N]) -> [Kind; N] {
    let mut kinds = [Kind::Other; N];
    let mut rank = 0;
    while rank < N {
        kinds[rank] = sorted[rank].kind;
        rank += 1;
    }
    kinds
}

pub const fn count_ranks(table: &Table) -> usize {
    table.sorted.len()
}

pub const fn variants<const N: usize>(table: &Table) -> [&'static str; N] {
    let mut variants = [""; N];
    let mut rank = 0;
    while rank < N {
        variants[rank] = table.sorted[rank].variant;
        rank += 1;
    }
    variants
}
