//! The 24-bit hashes that stand for a domain and a file. Both are stored, so they never change.

use crate::{Domain, table::name_hash::name_hash};

/// How many bytes at the end of a path are hashed. They tell one crate's `src/lib.rs` from
/// another's, and leave out most of what depends on the machine that built the firmware.
const PATH_TAIL: usize = 32;

/// The hash of the domain with this `name`.
#[must_use]
pub const fn domain_hash(name: &str) -> u32 {
    from_name_hash(name_hash(name))
}

/// Turns the 32-bit hash that an `AnyError` holds into a domain's hash, which is never zero.
#[inline(always)]
pub(super) const fn from_name_hash(hash: u32) -> u32 {
    match shorten(hash) {
        0 => 1,
        short => short,
    }
}

/// The hash of the domain `D`, as a constant.
#[inline(always)]
pub(super) const fn hash_of<D: Domain>() -> u32 {
    const { domain_hash(D::__TABLE.header.name) }
}

/// The hash of a path as `Location::file` spells it: FNV-1a over its last 32 bytes, with `\` read
/// as `/`.
// LLVM works this loop out for a constant path, even at `opt-level = "z"`, but only while it calls
// nothing. So it uses patterns and no iterator. The flash benchmark fails if the folding stops.
#[inline(always)]
#[must_use]
pub const fn file_hash(mut path: &[u8]) -> u32 {
    if let Some((_, tail)) = path.split_at_checked(path.len().saturating_sub(PATH_TAIL)) {
        path = tail;
    }
    let mut hash: u32 = 0x811c_9dc5;
    while let [byte, rest @ ..] = path {
        let byte = if *byte == b'\\' { b'/' } else { *byte };
        hash = (hash ^ byte as u32).wrapping_mul(0x0100_0193);
        path = rest;
    }
    shorten(hash)
}

/// Keeps the upper 24 bits of an FNV hash, which are better mixed than the lower ones.
#[inline(always)]
const fn shorten(hash: u32) -> u32 {
    hash >> 8
}
