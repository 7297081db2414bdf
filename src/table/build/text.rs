//! Packs the names, or the descriptions, into [`Strings`].

use super::bytes::{append, as_str};
use super::{Entry, Strings};

#[derive(Clone, Copy)]
pub enum Column {
    Names,
    Descriptions,
}

impl Column {
    /// At least as many bytes as the column's text takes.
    pub const fn room(self, mut entries: &[&Entry]) -> usize {
        let mut room = 0;
        while let [entry, rest @ ..] = entries {
            let mut lines = match self {
                Self::Names => &[entry.name],
                Self::Descriptions => entry.doc_lines,
            };
            while let [line, rest @ ..] = lines {
                room += line.len() + 1;
                lines = rest;
            }
            entries = rest;
        }
        room
    }
}

/// A column with room to spare and full offsets, from which the sizes of a [`Packed`] follow.
pub struct Draft<const ROOM: usize, const STARTS: usize> {
    text: [u8; ROOM],
    starts: [usize; STARTS],
    shift: u32,
}

impl<const ROOM: usize, const STARTS: usize> Draft<ROOM, STARTS> {
    pub const fn new(column: Column, sorted: &[&Entry]) -> Self {
        let mut text = [0; ROOM];
        let mut starts = [0; STARTS];
        let mut place = 0;
        while place < sorted.len() {
            let (entry, start) = (sorted[place], starts[place]);
            place += 1;
            starts[place] = match column {
                Column::Names => append(&mut text, start, entry.name.as_bytes()),
                Column::Descriptions => {
                    start + summarize(entry.doc_lines, text.split_at_mut(start).1)
                }
            };
        }
        let mut shift = 0;
        while 1 << shift < STARTS && blocks_fit(&starts, shift + 1) {
            shift += 1;
        }
        Self {
            text,
            starts,
            shift,
        }
    }

    pub const fn bytes(&self) -> usize {
        self.starts[STARTS - 1]
    }

    pub const fn blocks(&self) -> usize {
        STARTS.div_ceil(1 << self.shift)
    }

    pub const fn pack<const BYTES: usize, const BLOCKS: usize>(
        &self,
    ) -> Packed<BYTES, BLOCKS, STARTS> {
        let mut packed = Packed {
            block_starts: [0; BLOCKS],
            starts_in_block: [0; STARTS],
            text: [0; BYTES],
        };
        packed.text.copy_from_slice(self.text.split_at(BYTES).0);
        let mut place = 0;
        while place < STARTS {
            let block = place >> self.shift;
            let block_start = self.starts[block << self.shift];
            packed.block_starts[block] = block_start;
            packed.starts_in_block[place] = (self.starts[place] - block_start) as u8;
            place += 1;
        }
        packed
    }

    pub const fn view<const BYTES: usize, const BLOCKS: usize>(
        &self,
        packed: &'static Packed<BYTES, BLOCKS, STARTS>,
    ) -> Strings {
        Strings {
            text: as_str(&packed.text),
            block_starts: &packed.block_starts,
            starts_in_block: &packed.starts_in_block,
            shift: self.shift,
        }
    }
}

/// What [`Strings`] points into. The offsets come first, within reach of short instructions.
#[repr(C)]
pub struct Packed<const BYTES: usize, const BLOCKS: usize, const STARTS: usize> {
    block_starts: [usize; BLOCKS],
    starts_in_block: [u8; STARTS],
    text: [u8; BYTES],
}

const fn blocks_fit(starts: &[usize], shift: u32) -> bool {
    let mut place = 0;
    while place < starts.len() {
        if starts[place] - starts[place >> shift << shift] > u8::MAX as usize {
            return false;
        }
        place += 1;
    }
    true
}

/// Writes a doc comment's first paragraph as one line, and gives its length. White space shrinks
/// to single spaces, and Markdown's backslash escapes are undone.
const fn summarize(mut lines: &[&str], out: &mut [u8]) -> usize {
    let mut len = 0;
    // What stands between the last word and the next.
    let (mut spaces, mut line_ends) = (false, 0);
    while let [line, later @ ..] = lines {
        let mut bytes = line.as_bytes();
        while let [first, rest @ ..] = bytes {
            bytes = rest;
            let byte = match (*first, rest) {
                (b'\t'..=b'\r' | b' ', _) => {
                    spaces = true;
                    line_ends += (*first == b'\n') as usize;
                    continue;
                }
                (b'\\', [escaped, rest @ ..]) if escaped.is_ascii_punctuation() => {
                    bytes = rest;
                    *escaped
                }
                (byte, _) => byte,
            };
            if spaces && len > 0 {
                if line_ends > 1 {
                    return len;
                }
                out[len] = b' ';
                len += 1;
            }
            out[len] = byte;
            len += 1;
            (spaces, line_ends) = (false, 0);
        }
        (spaces, line_ends) = (true, line_ends + 1);
        lines = later;
    }
    len
}
