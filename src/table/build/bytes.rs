//! Functions on strings that `core` does not offer to `const` code.

/// Copies `bytes` to `buffer` at `len`, and gives the new length.
pub(super) const fn append(buffer: &mut [u8], len: usize, bytes: &[u8]) -> usize {
    let (_, free) = buffer.split_at_mut(len);
    free.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
    len + bytes.len()
}

pub(super) const fn as_str(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => panic!("whole strings were joined"),
    }
}

/// Tests `a == b`. It starts from the end, because names tend to share their start.
pub(super) const fn same(mut a: &[u8], mut b: &[u8]) -> bool {
    while let ([a_rest @ .., a_last], [b_rest @ .., b_last]) = (a, b) {
        if *a_last != *b_last {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}
