//! Compile errors that name the rows at fault.

use super::bytes::{append, as_str};

/// Stops the build with `parts`, joined: a `const` panic takes one string and formats nothing.
#[track_caller]
pub(crate) const fn mistake(mut parts: &[&str]) -> ! {
    let mut buffer = [0; 1024];
    let mut len = 0;
    while let [part, rest @ ..] = parts {
        if part.len() <= buffer.len() - len {
            len = append(&mut buffer, len, part.as_bytes());
        }
        parts = rest;
    }
    panic!("{}", as_str(buffer.split_at(len).0))
}
