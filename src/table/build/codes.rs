//! Sorts the rows by code, and packs their runs and kinds.

use super::{Entry, Run, mistake::mistake};
use crate::Kind;

/// Sorts by code, and refuses a repeated one. A bottom-up merge sort: n log n for any order.
pub const fn sort<const N: usize>(entries: &[&'static Entry; N]) -> [&'static Entry; N] {
    let mut sorted = *entries;
    let mut width = 1;
    while width < N {
        let halves = sorted;
        let mut start = 0;
        while start + width < N {
            let (left, rest) = halves.split_at(start).1.split_at(width);
            let right = rest.split_at(if rest.len() < width {
                rest.len()
            } else {
                width
            });
            merge(left, right.0, sorted.split_at_mut(start).1);
            start += 2 * width;
        }
        width *= 2;
    }
    sorted
}

const fn merge(mut left: &[&'static Entry], mut right: &[&'static Entry], out: &mut [&Entry]) {
    let mut place = 0;
    loop {
        out[place] = match (left, right) {
            ([a, ..], [b, ..]) if a.value.code == b.value.code => {
                let fix = "` have the same value: list them in one row, as `NAME | ALIAS`";
                mistake(&["`", a.name, "` and `", b.name, fix])
            }
            ([a, rest @ ..], [b, ..]) if a.value.code < b.value.code => {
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
        place += 1;
    }
}

const fn starts_run(sorted: &[&Entry], place: usize) -> bool {
    place == 0 || sorted[place - 1].code() + 1 != sorted[place].code()
}

pub const fn count_runs(sorted: &[&Entry]) -> usize {
    let (mut count, mut place) = (0, 0);
    while place < sorted.len() {
        count += starts_run(sorted, place) as usize;
        place += 1;
    }
    count
}

pub const fn runs<const N: usize>(sorted: &[&Entry]) -> [Run; N] {
    let mut runs = [Run {
        first_code: 0,
        first_place: 0,
        len: 0,
    }; N];
    let (mut count, mut place) = (0, 0);
    while place < sorted.len() {
        if starts_run(sorted, place) {
            runs[count].first_code = sorted[place].code();
            runs[count].first_place = place as u16;
            count += 1;
        }
        runs[count - 1].len += 1;
        place += 1;
    }
    runs
}

pub const fn kinds<const N: usize>(sorted: &[&Entry; N]) -> [Kind; N] {
    let mut kinds = [Kind::Other; N];
    let mut place = 0;
    while place < N {
        kinds[place] = sorted[place].kind;
        place += 1;
    }
    kinds
}
