//! Random bytes are seldom a file that a reader accepts, so the fuzzer also edits sound samples.

use arbitrary::Arbitrary;

/// One change to a sample.
#[derive(Arbitrary, Debug)]
pub enum Edit<'a> {
    /// Replaces `len` bytes, so that the rest may move.
    Splice { at: u16, len: u8, new: &'a [u8] },
    /// Changes one byte, and leaves every offset in the file as it is.
    Set { at: u16, new: u8 },
}

/// A copy of `sample` with the `edits` made.
pub fn edited(sample: &[u8], edits: &[Edit<'_>]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for edit in edits {
        let (at, len, new) = match edit {
            Edit::Splice { at, len, new } => (*at, *len, *new),
            Edit::Set { at, new } => (*at, 1, std::slice::from_ref(new)),
        };
        let start = usize::from(at) % (bytes.len() + 1);
        let end = bytes.len().min(start + usize::from(len));
        bytes.splice(start..end, new.iter().copied());
    }
    bytes
}
