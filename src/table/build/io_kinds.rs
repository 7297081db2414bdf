//! Builds the column of exact `ErrorKind`s.

use super::composition::rank_in;
use crate::table::declaration::{Entry, Header};
use crate::table::io_kind::IoKind;
use crate::table::runs::{Run, Runs};

/// The length of the column of exact kinds, which is empty unless a row has one.
pub const fn count_io_kinds(header: &Header, rows: usize) -> usize {
    let (mut any, mut includes) = (!header.io_kinds.is_empty(), header.includes);
    while let [include, later @ ..] = includes {
        any |= !include.table.io_kinds.is_empty();
        includes = later;
    }
    if any { rows } else { 0 }
}

/// The exact kind of each row, from the header, or else from the domain that the row was included from.
pub const fn io_kinds<const N: usize>(
    header: &Header,
    sorted: &[&Entry],
    runs: &'static [Run],
) -> [Option<IoKind>; N] {
    let mut column = [None; N];
    let mut includes = header.includes;
    while let [include, later @ ..] = includes {
        let mut rank = 0;
        while rank < N && !include.table.io_kinds.is_empty() {
            if sorted[rank].is_included()
                && let Some(source) = rank_in(include, sorted[rank].code)
            {
                column[rank] = include.table.io_kinds[source];
            }
            rank += 1;
        }
        includes = later;
    }
    let mut declared = header.io_kinds;
    while let [(code, kind), rest @ ..] = declared {
        column[Runs(runs).rank_of(*code).expect("it names a row")] = Some(*kind);
        declared = rest;
    }
    column
}
