//! The part of a domain's table that an `AnyError` carries along.

use crate::table::{self, Codes};
use crate::{Domain, Kind, Notation};

/// What an [`AnyError`](crate::AnyError) knows of its domain. All that it points at is linked,
/// whether it is used or not, so each field exists only in the builds that can read it.
///
/// Each domain has one in a `static`, whose unique address stands for the domain's type.
#[derive(Debug)]
pub struct Descriptor {
    pub(super) name: &'static str,
    pub(crate) name_hash: u32,
    pub(crate) notation: Notation,
    pub(crate) codes: Codes,
    pub(super) kinds: &'static [Kind],
    #[cfg(any(feature = "std", feature = "embedded-io-07"))]
    pub(super) io_kinds: table::io_kind::IoKinds,
    #[cfg(not(retcode_no_text))]
    pub(crate) names: table::Names,
    /// This only looks a name up. A function that logged would not link on a host with no logger.
    #[cfg(all(feature = "defmt", retcode_no_text))]
    pub(crate) interned_name: fn(i32) -> Option<crate::interop::defmt::mirror::InternedName>,
    #[cfg(all(feature = "std", not(retcode_no_text)))]
    pub(super) descriptions: table::Descriptions,
    #[cfg(feature = "std")]
    pub(crate) docs: Option<&'static str>,
}

impl Descriptor {
    /// Keeps what an `AnyError` needs of the domain's table.
    pub const fn of<D: Domain>() -> Self {
        let table = D::__TABLE;
        Self {
            name: table.header.name,
            name_hash: table::name_hash::name_hash(table.header.name),
            notation: table.header.notation,
            codes: table.codes,
            kinds: table.kinds,
            #[cfg(any(feature = "std", feature = "embedded-io-07"))]
            io_kinds: table.io_kinds,
            #[cfg(not(retcode_no_text))]
            names: table.names,
            #[cfg(all(feature = "defmt", retcode_no_text))]
            interned_name: D::__interned_name,
            #[cfg(all(feature = "std", not(retcode_no_text)))]
            descriptions: table.descriptions,
            #[cfg(feature = "std")]
            docs: table.header.docs,
        }
    }
}
