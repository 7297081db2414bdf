//! Reads a dump that a debugger wrote as text: Intel HEX, S-records, or lines of hex numbers.
//!
//! Any other line, such as a prompt, is skipped. A line that is read wrongly cannot invent an entry,
//! because every entry of a history has a checksum.

use std::borrow::Cow;

use encoding_rs::Encoding;

/// Bytes that follow each other in the device's memory.
#[derive(Default)]
pub(super) struct Region {
    /// The address of the first byte, if the dump tells it.
    pub(super) address: Option<u64>,
    pub(super) bytes: Vec<u8>,
}

/// Hands each region of `dump` to `visit`. A gap in the addresses begins a new region.
pub(super) fn for_each_region(dump: &[u8], mut visit: impl FnMut(&Region)) {
    let text = match Encoding::for_bom(dump) {
        Some((encoding, _)) => Cow::Owned(encoding.decode(dump).0.into_owned().into_bytes()),
        None => Cow::Borrowed(dump),
    };
    let (mut region, mut base) = (Region::default(), 0);
    for line in text.split(|byte| matches!(byte, b'\r' | b'\n')) {
        let Some(line) = line.utf8_chunks().next().map(|chunk| chunk.valid().trim()) else {
            continue;
        };
        let next = intel_hex(line, &mut base)
            .or_else(|| s_record(line))
            .or_else(|| numbers_at_an_address(line))
            .or_else(|| bare_numbers(line));
        let Some(mut next) = next.filter(|next| !next.bytes.is_empty()) else {
            continue;
        };
        if next.address == region.end() {
            region.bytes.append(&mut next.bytes);
        } else {
            visit(&region);
            region = next;
        }
    }
    visit(&region);
}

impl Region {
    fn at(address: u64, bytes: &[u8]) -> Self {
        Self {
            address: Some(address),
            bytes: bytes.into(),
        }
    }

    fn end(&self) -> Option<u64> {
        Some(self.address?.wrapping_add(self.bytes.len() as u64))
    }
}

/// A record holds only the low 16 bits of its address. An earlier record sets `base` for the rest.
fn intel_hex(line: &str, base: &mut u64) -> Option<Region> {
    let record = bytes_of(line.strip_prefix(':')?)?;
    let [len, high, low, kind, data @ .., _checksum] = record.as_slice() else {
        return None;
    };
    if usize::from(*len) != data.len() || sum(&record) != 0 {
        return None;
    }
    match (kind, data) {
        (0, _) => return Some(Region::at(*base + big_endian(&[*high, *low]), data)),
        (2, [_, _]) => *base = big_endian(data) << 4,
        (4, [_, _]) => *base = big_endian(data) << 16,
        _ => {}
    }
    None
}

fn s_record(line: &str) -> Option<Region> {
    let (address_len, digits) = match line.split_at_checked(2)? {
        ("S1", digits) => (2, digits),
        ("S2", digits) => (3, digits),
        ("S3", digits) => (4, digits),
        _ => return None,
    };
    let record = bytes_of(digits)?;
    let [len, fields @ .., _checksum] = record.as_slice() else {
        return None;
    };
    let (address, data) = fields.split_at_checked(address_len)?;
    let is_sound = usize::from(*len) == fields.len() + 1 && sum(&record) == 0xff;
    is_sound.then(|| Region::at(big_endian(address), data))
}

/// Reads `20000000: fa170003 6b230001`. GDB puts a `<symbol>` before the colon, J-Link writes `=` for
/// it, and some tools show the bytes again as characters at the end of the line.
fn numbers_at_an_address(line: &str) -> Option<Region> {
    let (address, rest) = line.split_at(line.find([' ', '\t', ':', '='])?);
    let address = u64::from_str_radix(without_0x(address), 16).ok()?;
    let numbers = match rest.trim_start().split_at_checked(1)? {
        (":" | "=", numbers) => numbers,
        ("<", symbol) => symbol.rsplit_once(">:")?.1,
        _ => return None,
    };
    Some(Region::at(address, &leading_numbers(numbers).0))
}

/// Reads `fa170003 6b230001`.
fn bare_numbers(line: &str) -> Option<Region> {
    let (bytes, is_whole_line) = leading_numbers(line);
    is_whole_line.then_some(Region {
        address: None,
        bytes,
    })
}

/// The memory that holds the numbers at the start of `text`, and whether nothing follows them. The
/// numbers are of one width, which is 8, 16, 32 or 64 bits.
fn leading_numbers(text: &str) -> (Vec<u8>, bool) {
    let (mut memory, mut width) = (Vec::new(), None);
    for digits in text.split_whitespace().map(without_0x) {
        let fits = matches!(digits.len(), 2 | 4 | 8 | 16)
            && *width.get_or_insert(digits.len()) == digits.len();
        match fits.then(|| bytes_of(digits)).flatten() {
            Some(number) => memory.extend(number.iter().rev()),
            None => return (memory, false),
        }
    }
    (memory, true)
}

fn without_0x(number: &str) -> &str {
    match number.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => digits,
        _ => number,
    }
}

/// Reads pairs of hex digits.
fn bytes_of(digits: &str) -> Option<Vec<u8>> {
    let (pairs, []) = digits.as_bytes().as_chunks() else {
        return None;
    };
    let digit = |byte| char::from(byte).to_digit(16);
    let byte = |&[high, low]: &[u8; 2]| Some((digit(high)? << 4 | digit(low)?) as u8);
    pairs.iter().map(byte).collect()
}

fn big_endian(bytes: &[u8]) -> u64 {
    let push = |number, &byte| number << 8 | u64::from(byte);
    bytes.iter().fold(0, push)
}

fn sum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte))
}
