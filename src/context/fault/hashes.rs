//! The 24-bit hashes that stand for a domain and a file. Both are stored, so they never change.

use crate::{Domain, table::domain_hash::RunningHash};

/// How many bytes at the end of a path are hashed. They tell one crate's `src/lib.rs` from
/// another's, and leave out most of what depends on the machine that built the firmware.
const PATH_TAIL: usize = 32;

/// The hash of a domain's name alone. A fault holds it if the domain is the catalog's, or if
/// release 1.1 made the fault.
#[must_use]
pub const fn name_hash(name: &str) -> u32 {
    RunningHash::of_name(name).finish()
}

/// The hash of the domain `D`, as a constant.
#[inline(always)]
pub(super) const fn hash_of<D: Domain>() -> u32 {
    const { D::__DESCRIPTOR.hash }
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
    // The upper bits of an FNV hash are better mixed than the lower ones.
    hash >> 8
}
