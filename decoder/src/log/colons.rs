//! Finds colons. A log has several to a line, too many for a call of `memchr` each.

use std::iter;

/// The offsets of the colons in `bytes`, without those that have a space after them.
pub fn colons(bytes: &[u8]) -> impl Iterator<Item = usize> {
    // Each block has a twin that starts one byte later, and so holds the byte after each of its own.
    let (twins, _) = bytes.get(1..).unwrap_or_default().as_chunks();
    let (blocks, rest) = bytes.split_at(twins.len() * 64);
    let padded = |bytes: &[u8]| {
        let mut block = [0; 64];
        block[..bytes.len()].copy_from_slice(bytes);
        block
    };
    let last = mask(&padded(rest), &padded(rest.get(1..).unwrap_or_default()));
    let pairs = iter::zip(blocks.as_chunks().0, twins);
    let masks = pairs.map(|(block, twin)| mask(block, twin));
    let mut masks = masks.chain([last]).enumerate();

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

/// One bit for each such colon, in steps that the compiler turns into vector instructions.
#[inline]
fn mask(block: &[u8; 64], twin: &[u8; 64]) -> u64 {
    /// Multiplying by this moves the lowest bit of each byte into the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    let mut flags = [0; 64];
    for ((flag, &byte), &next) in flags.iter_mut().zip(block).zip(twin) {
        *flag = u8::from(byte == b':') & u8::from(next != b' ');
    }
    let words = flags.as_chunks().0.iter().rev();
    words.fold(0, |mask, &word| {
        (mask << 8) | (u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56)
    })
}
