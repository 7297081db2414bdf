//! The C strings of codes that are made of parts.
//!
//! There can be billions of such codes, so the compiler cannot lay their strings out. Each string is
//! made when C first asks for it, and is never freed, because C may keep the pointer.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::sync::{Mutex, PoisonError};

/// How many bytes of text one exported function may keep.
const LIMIT: usize = 4 << 20;

/// The strings that one exported function has made. Codes with the same text share one string.
#[derive(Debug, Default)]
pub struct Joined(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    strings: BTreeSet<&'static CStr>,
    bytes: usize,
}

impl Joined {
    /// An empty set.
    pub const fn new() -> Self {
        Self(Mutex::new(Kept {
            strings: BTreeSet::new(),
            bytes: 0,
        }))
    }

    /// Gives a lasting copy of `text`, or `None` if it is new and would pass the limit.
    pub(super) fn keep(&self, text: &str) -> Option<&'static CStr> {
        // C would stop reading at a NUL.
        let text = CString::new(text.replace('\0', " ")).ok()?;
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&earlier) = kept.strings.get(&*text) {
            return Some(earlier);
        }
        kept.bytes = Some(kept.bytes + text.count_bytes()).filter(|&bytes| bytes <= LIMIT)?;
        let text = Box::leak(text.into_boxed_c_str());
        kept.strings.insert(text);
        Some(text)
    }
}
