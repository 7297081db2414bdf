//! Resolves a code. Every lookup of a `Status`, an `Error` or an `AnyError` comes through here.
//!
//! A code is read as its own row, else as an included domain's row, else as its parts. The first
//! two are one search, because the compiler copies included rows into the columns. Nothing here is
//! generic over the domain, so in a firmware all domains share one copy of the machine code.

use super::parts::{Masks, Parts};
use super::{Descriptions, Names, Runs, get};
use crate::{Kind, Success};

/// Which codes a domain has. The columns are passed in, so that only those in use are linked.
#[derive(Clone, Copy, Debug)]
pub struct Codes {
    /// These hold the domain's own rows and the included ones.
    pub(crate) runs: Runs,
    /// This is `None` for a domain with neither masks nor includes.
    pub(super) composition: Option<&'static Composition>,
}

/// How a domain's codes are made from parts, and from other domains' codes.
#[derive(Debug)]
pub struct Composition {
    pub(super) masks: Masks<'static>,
    /// These hold only the domain's own rows, which come before any included row.
    pub(super) own_runs: Runs,
    pub(super) includes: &'static [IncludedCodes],
}

/// The codes of an included domain, without its text.
#[derive(Clone, Copy, Debug)]
pub struct IncludedCodes {
    pub(super) codes: Codes,
    pub(super) success: Success,
    pub(super) offset: i32,
    pub(super) other_sign: OtherSign,
}

/// Gives the runs of the domain that has the same rows with the other sign. Only the errno tables
/// have one. It is a function, because two constants cannot hold each other.
pub(crate) type OtherSign = Option<fn() -> Runs>;

impl Codes {
    #[cfg_attr(not(firmware), inline(always))]
    pub(crate) const fn name(self, names: &Names, code: i32) -> Option<&'static str> {
        match self.runs.rank_of(code) {
            Some(rank) => names.at(rank),
            None => None,
        }
    }

    pub(crate) const fn description(
        self,
        descriptions: Descriptions,
        code: i32,
    ) -> Option<&'static str> {
        match self.runs.rank_of(code) {
            Some(rank) => get(descriptions, rank).flatten(),
            None => None,
        }
    }

    /// The description of an error's row. An error with no row gets those of its parts instead.
    #[cfg(feature = "std")]
    pub(crate) fn descriptions(
        self,
        descriptions: Descriptions,
        code: i32,
    ) -> impl Iterator<Item = &'static str> + Clone {
        let has_row = self.runs.rank_of(code).is_some();
        let parts = self.parts(code).filter(move |_| !has_row);
        let codes = core::iter::once(code).chain(parts);
        codes.filter_map(move |code| self.description(descriptions, code))
    }

    /// The kind of a code that is outside `success`.
    pub(crate) const fn kind(self, kinds: &[Kind], code: i32) -> Kind {
        self.deciding_row(kinds, code).1
    }

    /// The same as [`Self::kind`] for a domain that has no parts, in less flash.
    pub(crate) const fn kind_of_row(self, kinds: &[Kind], code: i32) -> Kind {
        kind_of_row(self.runs, kinds, code)
    }

    /// The code and the kind of the row that gives `code` its kind.
    ///
    /// That is its own row, or else its first part that is a failure. If no part is a failure, it
    /// is the first part, but only if no bits are left over: those may mean anything.
    #[inline(always)]
    pub(super) const fn deciding_row(self, kinds: &[Kind], code: i32) -> (i32, Kind) {
        let mut parts = self.parts(code);
        let (mut part, mut left_over, mut first) = (code, code, (code, Kind::Unlisted));
        loop {
            match kind_of_row(self.runs, kinds, part) {
                Kind::Unlisted => {}
                kind if kind.is_failure() => return (part, kind),
                kind => {
                    if left_over == code {
                        first = (part, kind);
                    }
                    left_over = left_over.wrapping_sub(part);
                    if left_over == 0 {
                        return first;
                    }
                }
            }
            match parts.next_part() {
                Some(next) => part = next.get(),
                None => return (code, Kind::Unlisted),
            }
        }
    }

    /// Whether the domain has masks.
    pub(crate) const fn has_parts(self) -> bool {
        matches!(self.composition, Some(composition) if !composition.masks.bits.is_empty())
    }

    /// The parts of `code`, listed or not. The code must not be a success.
    #[inline(always)]
    pub(crate) const fn parts(self, code: i32) -> Parts<'static> {
        match self.composition {
            Some(composition) => composition.masks.cut(code),
            None => Parts::new(None, code),
        }
    }

    /// The parts of `code` that have a row, in the masks' order.
    pub(crate) fn listed_parts(self, code: i32) -> impl Iterator<Item = i32> + Clone {
        let parts = self.parts(code);
        parts.filter(move |&part| self.runs.rank_of(part).is_some())
    }

    /// The runs of the domain's own rows.
    #[cfg(feature = "defmt")]
    pub(crate) const fn own_runs(self) -> Runs {
        match self.composition {
            Some(composition) => composition.own_runs,
            None => self.runs,
        }
    }

    /// Whether `code` is the error `wanted` of the domain `owner`, or has it as a part, or includes it.
    pub(crate) fn is(self, code: i32, owner: Runs, wanted: i32) -> bool {
        let is_or_includes = |code| match self.source(code) {
            _ if self.runs.are(owner) => code == wanted,
            Some((source, code)) => source.is(code, owner, wanted),
            None => false,
        };
        is_or_includes(code) || self.listed_parts(code).any(is_or_includes)
    }

    /// The code in the domain `owner` that `code` includes, directly or through other domains.
    pub(crate) fn included(mut self, mut code: i32, owner: Runs) -> Option<i32> {
        loop {
            (self, code) = self.source(code)?;
            if self.runs.are(owner) {
                return Some(code);
            }
        }
    }

    /// The first code that includes `code` of the domain `owner`. It undoes [`Self::included`].
    pub(crate) fn including(self, code: i32, owner: Runs) -> Option<i32> {
        self.composition?.includes.iter().find_map(|include| {
            let inner = if include.codes.runs.are(owner) {
                code
            } else {
                include.codes.including(code, owner)?
            };
            let outer = inner.wrapping_add(include.offset);
            (self.included(outer, owner) == Some(code)).then_some(outer)
        })
    }

    /// The code that stands for `code` of the domain `owner`: because this is that domain, or has
    /// its rows with the other sign, or includes a domain that does either.
    #[inline]
    pub(crate) fn counterpart(self, other_sign: OtherSign, code: i32, owner: Runs) -> Option<i32> {
        if self.runs.are(owner) {
            return Some(code);
        }
        if other_sign.is_some_and(|runs| runs().are(owner)) {
            return Some(code.wrapping_neg());
        }
        self.composition?.includes.iter().find_map(|include| {
            let inner = include.codes.counterpart(include.other_sign, code, owner)?;
            let outer = inner.wrapping_add(include.offset);
            // An own row may hide the included one.
            let (source, _) = self.source(outer)?;
            source.runs.are(include.codes.runs).then_some(outer)
        })
    }

    /// The domain from which the row for `code` was included, and the code that it has there.
    pub(crate) fn source(self, code: i32) -> Option<(Self, i32)> {
        let composition = self.composition?;
        if composition.own_runs.rank_of(code).is_some() {
            return None;
        }
        composition.includes.iter().find_map(|include| {
            let code = code.wrapping_sub(include.offset);
            include.codes.runs.rank_of(code)?;
            (!include.success.contains(code)).then_some((include.codes, code))
        })
    }
}

const fn kind_of_row(runs: Runs, kinds: &[Kind], code: i32) -> Kind {
    if let Some(rank) = runs.rank_of(code)
        && let Some(kind) = get(kinds, rank)
    {
        kind
    } else {
        Kind::Unlisted
    }
}
