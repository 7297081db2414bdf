//! Compile errors that name the rows at fault.

use super::bytes::{append, as_str};
use crate::Success;

/// Stops the build with `parts`, joined: a `const` panic takes one string and formats nothing.
#[track_caller]
pub(super) const fn mistake(mut parts: &[&str]) -> ! {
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

/// The check on each variant of a `subset!`.
pub const fn refuse_success(success: Success, code: i32, variant: &str) {
    if success.contains(code) {
        mistake(&[
            "`",
            variant,
            "` is a success, and a subset holds only errors",
        ]);
    }
}
