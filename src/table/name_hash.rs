//! The number that stands for a domain's name where there is no room for the name.

/// The 32-bit FNV-1a hash of the name. It is part of a stored format, so it never changes.
pub const fn name_hash(name: &str) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    let mut bytes = name.as_bytes();
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        bytes = rest;
    }
    hash
}
