//! Finds colons. A log has several to a line, too many for a call of `memchr` each.

use std::iter;

/// The offsets of the colons in `bytes`.
pub fn colons(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let (blocks, rest) = bytes.as_chunks();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let mut masks = blocks.iter().map(mask).chain([mask(&last)]).enumerate();

    let (mut block, mut bits) = (0, 0);
    iter::from_fn(move || {
        while bits == 0 {
            (block, bits) = masks.next()?;
        }
        let offset = block * 64 + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(offset)
    })
}

/// One bit for each colon, in steps that the compiler turns into vector instructions.
fn mask(block: &[u8; 64]) -> u64 {
    /// Multiplying by this moves the lowest bit of each byte into the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from(byte == b':');
    }
    let words = flags.as_chunks().0.iter().rev();
    words.fold(0, |mask, &word| {
        (mask << 8) | (u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56)
    })
}
