//! Reads a dump that was written as text: Intel HEX, S-records, or lines of numbers.
//!
//! A line that is read wrongly cannot invent an entry, because every entry has a checksum.

use super::{memory::Region, search::Position};

/// One way to read lines of numbers.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The radix of the address before a line's numbers, or `None` to pay no heed to addresses.
    addresses: Option<u32>,
    /// Whether each number is a little-endian word. `xxd` groups bytes in the order of memory.
    has_words: bool,
}

pub(super) const STYLES: [Style; 5] = [
    Style {
        addresses: Some(16),
        has_words: true,
    },
    Style {
        addresses: Some(16),
        has_words: false,
    },
    Style {
        addresses: Some(8),
        has_words: true,
    },
    Style {
        addresses: None,
        has_words: true,
    },
    Style {
        addresses: None,
        has_words: false,
    },
];

impl Style {
    pub(super) fn position(self) -> fn(u64) -> Position {
        self.addresses
            .map_or(Position::Offset, |_| Position::Address)
    }
}

/// The memory in `text`. A gap in the addresses begins a new region.
pub(super) fn regions(text: &str, style: Style) -> Vec<Region<'static>> {
    let (mut regions, mut base, mut repeats) = (Vec::<Region<'_>>::new(), 0, false);
    for line in text.split(['\r', '\n']).map(str::trim) {
        // `hexdump` and `od` print this in place of lines that repeat the one before.
        repeats |= line.split_whitespace().next_back() == Some("*");
        let record = style.addresses.and_then(|_| record(line, &mut base));
        let Some((address, bytes)) = record.or_else(|| numbers(line, style)) else {
            // Their last line is an address alone.
            let alone = style.addresses.zip(line.split_whitespace().next_back());
            let end = alone.and_then(|(radix, word)| u64::from_str_radix(word, radix).ok());
            if let (Some(last), Some(end), true) = (regions.last_mut(), end, repeats) {
                last.end = last.end.max(end);
            }
            continue;
        };
        let is_gap_known = std::mem::take(&mut repeats);
        match regions.last_mut() {
            Some(last) if style.addresses.is_none() => last.bytes.to_mut().extend(bytes),
            // The line before is too long if its column of characters began like a number.
            Some(last)
                if address > last.start
                    && (address..=address.saturating_add(16)).contains(&last.end) =>
            {
                last.bytes
                    .to_mut()
                    .resize((address - last.start) as usize, 0);
                last.bytes.to_mut().extend(bytes);
            }
            last => {
                if let Some(last) = last.filter(|_| is_gap_known) {
                    last.end = last.end.max(address);
                }
                regions.push(Region::new(address, bytes.into()));
            }
        }
        if let Some(last) = regions.last_mut() {
            last.end = last.start.saturating_add(last.bytes.len() as u64);
        }
    }
    regions
}

/// Reads a line of Intel HEX, which holds only the low 16 bits of its address, or an S-record.
fn record(line: &str, base: &mut u64) -> Option<(u64, Vec<u8>)> {
    let word = line
        .split_whitespace()
        .next_back()
        .filter(|word| word.is_ascii())?;
    if word.starts_with('S') {
        return match word.parse().ok()? {
            srec::Record::S1(data) => Some((u32::from(data.address).into(), data.data)),
            srec::Record::S2(data) => Some((u32::from(data.address).into(), data.data)),
            srec::Record::S3(data) => Some((u32::from(data.address).into(), data.data)),
            _ => None,
        };
    }
    match ihex::Record::from_record_string(word).ok()? {
        ihex::Record::Data { offset, value } => return Some((*base + u64::from(offset), value)),
        ihex::Record::ExtendedSegmentAddress(segment) => *base = u64::from(segment) << 4,
        ihex::Record::ExtendedLinearAddress(high) => *base = u64::from(high) << 16,
        _ => {}
    }
    None
}

/// Reads the longest run of numbers of one width in a line, and the address that comes before it.
/// Whatever else the line holds, such as a prompt or a timestamp, is passed over.
fn numbers(line: &str, style: Style) -> Option<(u64, Vec<u8>)> {
    // GDB puts `<symbol+16>:` after the address, and some tools end a line with `|characters|`.
    let line = line
        .split_once('|')
        .filter(|_| line.ends_with('|'))
        .map_or(line, |(numbers, _)| numbers);
    let (before, after) = match (line.find(" <"), line.rfind(">:")) {
        (Some(open), Some(close)) if open < close => (&line[..open], &line[close + 1..]),
        _ => (line, ""),
    };
    let words: Vec<_> = before
        .split_whitespace()
        .chain(after.split_whitespace())
        .collect();
    let is_mark = |word: &&str| matches!(*word, ":" | "=");

    let (mut start, mut best) = (0, (0, Vec::new()));
    while start < words.len() {
        let width = words[start].len();
        let (mut end, mut bytes) = (start, Vec::new());
        while let Some(number) = words
            .get(end)
            .filter(|word| word.len() == width)
            .and_then(|word| number(word, style))
            && !words.get(end + 1).is_some_and(is_mark)
        {
            bytes.extend(number);
            end += 1;
        }
        if bytes.len() >= best.1.len() && !bytes.is_empty() {
            best = (start, bytes);
        }
        start = end.max(start + 1);
    }

    let (start, bytes) = best;
    let Some(radix) = style.addresses else {
        return (bytes.len() >= 4).then_some((0, bytes));
    };
    let address = words[..start].iter().rfind(|word| !is_mark(word))?;
    let address = u64::from_str_radix(without_0x(address.trim_end_matches(':')), radix);
    Some((address.ok()?, bytes))
}

/// The memory that holds one number.
fn number(word: &str, style: Style) -> Option<Vec<u8>> {
    let digits = without_0x(word);
    if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    match (digits.len(), style.has_words) {
        (len @ (2 | 4 | 8 | 16), true) => {
            Some(u64::from_str_radix(digits, 16).ok()?.to_le_bytes()[..len / 2].into())
        }
        // `od` prints 16-bit words in octal, unless it is told otherwise.
        (6, true) => Some(u16::from_str_radix(digits, 8).ok()?.to_le_bytes().into()),
        (len, false) if len % 2 == 0 => {
            let bytes = (0..len)
                .step_by(2)
                .map(|at| u8::from_str_radix(&digits[at..at + 2], 16).ok());
            bytes.collect()
        }
        _ => None,
    }
}

fn without_0x(number: &str) -> &str {
    match number.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => digits,
        _ => number,
    }
}
