//! From a code to its entry in each column. Nothing here is generic, so all domains share one copy.

use super::{Descriptions, Names, Runs};
use crate::Kind;

pub(crate) const fn name_of(runs: Runs, names: &Names, code: i32) -> Option<&'static str> {
    match runs.place_of(code) {
        Some(place) => names.at(place),
        None => None,
    }
}

pub(crate) const fn description_of(
    runs: Runs,
    descriptions: Descriptions,
    code: i32,
) -> Option<&'static str> {
    match runs.place_of(code) {
        Some(place) => get(descriptions, place).flatten(),
        None => None,
    }
}

/// The kind of a code outside `success`.
pub(crate) const fn kind_of(runs: Runs, kinds: &[Kind], code: i32) -> Kind {
    if let Some(place) = runs.place_of(code)
        && let Some(kind) = get(kinds, place)
    {
        kind
    } else {
        Kind::Unlisted
    }
}

/// `slice.get(index).copied()`, which is not yet `const`.
pub(super) const fn get<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    match slice.split_at_checked(index) {
        Some((_, [item, ..])) => Some(*item),
        _ => None,
    }
}
