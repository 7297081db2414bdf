//! Copies the rows of included domains, and packs what `masks` and `includes` need at run time.

use super::entries::BLANK;
use super::mistake::mistake;
use super::name_index::count_aliases;
use super::runs::{count_runs, sort};
use crate::table::codes::{Composition, IncludedCodes};
use crate::table::declaration::{Entry, Header, Include};
use crate::table::parts::Masks;
use crate::table::rules;
use crate::table::runs::{Run, Runs};
use crate::{Kind, table::Codes};

/// The code that `entry` of an included domain has here, or `None` if the row is not included.
/// A success is never included, and an own row hides an included row with the same code.
const fn code_here(header: &Header, own: Runs, include: &Include, entry: &Entry) -> Option<i32> {
    if matches!(entry.kind, Kind::Success) {
        return None;
    }
    let message = match rules::included_code(entry.code, include.offset, header.success) {
        Ok(code) if own.rank_of(code).is_some() => return None,
        Ok(code) => match rules::row(entry.name, code, entry.kind, header.success, header.counts) {
            Ok(()) => return Some(code),
            Err(message) => message,
        },
        Err(message) => message,
    };
    let domain = include.table.header.name;
    mistake(&[
        "`",
        entry.name,
        "` of the included domain `",
        domain,
        "` ",
        message,
    ])
}

/// Counts the runs of the domain's own rows. Only a domain with includes needs them apart.
pub const fn count_own_runs(header: &Header, own: &[&Entry]) -> usize {
    if header.includes.is_empty() {
        0
    } else {
        count_runs(own)
    }
}

/// Counts the rows that are included. `own` are the runs of the domain's own rows.
pub const fn count_included(header: &Header, own: &'static [Run]) -> usize {
    let (mut count, mut includes) = (0, header.includes);
    while let [include, later @ ..] = includes {
        let mut entries = include.table.sorted;
        while let [entry, rest @ ..] = entries {
            count += code_here(header, Runs(own), include, entry).is_some() as usize;
            entries = rest;
        }
        includes = later;
    }
    count
}

/// Copies the rows that are included, under the codes that they have here.
pub const fn included<const N: usize>(header: &Header, own: &'static [Run]) -> [Entry; N] {
    let mut copies = [*BLANK; N];
    let (mut count, mut includes) = (0, header.includes);
    while let [include, later @ ..] = includes {
        let mut entries = include.table.sorted;
        while let [entry, rest @ ..] = entries {
            if let Some(code) = code_here(header, Runs(own), include, entry) {
                refuse_overlap(include, entry, code, later);
                copies[count] = Entry {
                    code,
                    variant: "",
                    ..**entry
                };
                count += 1;
            }
            entries = rest;
        }
        includes = later;
    }
    copies
}

const fn refuse_overlap(include: &Include, entry: &Entry, code: i32, mut others: &[Include]) {
    while let [other, rest @ ..] = others {
        if let Some(rank) = rank_in(other, code) {
            let (first, second) = (include.table.header.name, other.table.header.name);
            let rival = other.table.sorted[rank].name;
            #[rustfmt::skip]
            mistake(&[
                "`", first, "` and `", second, "` ", rules::OVERLAP,
                " (`", entry.name, "` and `", rival, "` would have the same code)",
            ]);
        }
        others = rest;
    }
}

/// The rank, in its own domain, of the row that `include` brings under `code`.
pub(super) const fn rank_in(include: &Include, code: i32) -> Option<usize> {
    let code = code.wrapping_sub(include.offset as i32);
    if include.table.header.success.contains(code) {
        return None;
    }
    include.table.codes.runs.rank_of(code)
}

/// All rows in ascending order of code: the domain's own, which are sorted, and the included ones.
pub const fn with_included<const N: usize>(
    own: &[&'static Entry],
    included: &'static [Entry],
) -> [&'static Entry; N] {
    let mut all = [BLANK; N];
    all.split_at_mut(own.len()).0.copy_from_slice(own);
    if included.is_empty() {
        return all;
    }
    let mut index = 0;
    while index < included.len() {
        all[own.len() + index] = &included[index];
        index += 1;
    }
    if let Err(message) = rules::size(N, N + count_aliases(&all)) {
        mistake(&[message]);
    }
    sort(&all)
}

/// What a domain's [`Composition`] points into.
pub struct PackedComposition<const MASKS: usize, const INCLUDES: usize> {
    mask_bits: [u32; MASKS],
    includes: [IncludedCodes; INCLUDES],
}

impl<const MASKS: usize, const INCLUDES: usize> PackedComposition<MASKS, INCLUDES> {
    pub const fn new(header: &Header) -> Self {
        let blank = IncludedCodes {
            codes: Codes {
                runs: Runs(&[]),
                composition: None,
            },
            success: header.success,
            offset: 0,
            other_sign: None,
        };
        let mut packed = Self {
            mask_bits: [0; MASKS],
            includes: [blank; INCLUDES],
        };
        let mut index = 0;
        while index < MASKS {
            packed.mask_bits[index] = header.masks[index].unsigned_abs() as u32;
            index += 1;
        }
        index = 0;
        while index < INCLUDES {
            let Include { table, offset } = header.includes[index];
            packed.includes[index] = IncludedCodes {
                codes: table.codes,
                success: table.header.success,
                offset: offset as i32,
                other_sign: table.header.other_sign,
            };
            index += 1;
        }
        packed
    }

    pub const fn view(
        &'static self,
        header: &Header,
        own_runs: &'static [Run],
        runs: &'static [Run],
    ) -> Composition {
        Composition {
            masks: Masks {
                bits: &self.mask_bits,
                negative: matches!(header.masks, [..0, ..]),
                success: header.success,
            },
            own_runs: Runs(if INCLUDES == 0 { runs } else { own_runs }),
            includes: &self.includes,
        }
    }
}
