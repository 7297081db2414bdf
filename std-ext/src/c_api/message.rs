//! Where each thread keeps the message of its newest failure.
//!
//! A thread-local that owns heap memory needs a destructor. It is then gone before the thread's last
//! calls, and glibc will not unload the library while the thread lives. So a message is kept in a
//! plain array, and the heap is touched only for one that does not fit there.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char};
use std::{fmt, fmt::Write, thread::LocalKey};

/// The size of the array, which includes the NUL.
const ROOM: usize = 512;

/// Follows the start of a message that does not fit in the array.
const CUT_MARK: &str = "...";

/// A message that fits in an array, or the start of one that does not.
#[derive(Debug)]
pub struct ShortMessage {
    /// Invariant: it holds UTF-8 up to its first NUL, and it has a NUL.
    bytes: Cell<[u8; ROOM]>,
    is_cut: Cell<bool>,
}

impl ShortMessage {
    /// An empty message.
    #[expect(clippy::new_without_default, reason = "only a `const` block calls it")]
    pub const fn new() -> Self {
        Self {
            bytes: Cell::new([0; ROOM]),
            is_cut: Cell::new(false),
        }
    }

    fn set(&self, text: &str) {
        let is_cut = text.len() >= ROOM;
        let (end, mark) = if is_cut {
            let room = ROOM - 1 - CUT_MARK.len();
            let end = (0..=room).rfind(|&end| text.is_char_boundary(end));
            (end.unwrap_or(0), CUT_MARK)
        } else {
            (text.len(), "")
        };
        let mut bytes = [0; ROOM];
        bytes[..end].copy_from_slice(&text.as_bytes()[..end]);
        bytes[end..][..mark.len()].copy_from_slice(mark.as_bytes());
        self.bytes.set(bytes);
        self.is_cut.set(is_cut);
    }
}

/// The whole of a message that does not fit in a [`ShortMessage`].
pub type LongMessage = RefCell<Option<CString>>;

/// The two thread-locals of a declaration that exports `last_error_message`.
#[derive(Clone, Copy, Debug)]
pub struct Messages {
    /// It is always set.
    pub short: &'static LocalKey<ShortMessage>,
    /// It is used only while `short` is cut, since the first use registers its destructor.
    pub long: &'static LocalKey<LongMessage>,
}

impl Messages {
    /// Replaces this thread's message.
    pub(super) fn set(self, message: &dyn fmt::Display) {
        // The text is complete before anything is replaced: it may quote the old message, or its
        // `Display` may call the library. If that `Display` fails, what it wrote is kept.
        let mut text = String::new();
        let _ = write!(text, "{message}");
        // C would stop reading at a NUL.
        let text = text.replace('\0', " ");

        let _ = self.short.try_with(|short| {
            let was_cut = short.is_cut.get();
            short.set(&text);
            if was_cut || short.is_cut.get() {
                let whole = CString::new(text).ok().filter(|_| short.is_cut.get());
                let _ = self.long.try_with(|long| long.replace(whole));
            }
        });
    }

    /// This thread's message. Once the long form has been destroyed, its start stands in for it.
    pub(super) fn get(self) -> Option<*const c_char> {
        let whole = || {
            self.long
                .try_with(|long| Some(long.borrow().as_ref()?.as_ptr()))
        };
        let pointer = self.short.try_with(|short| {
            let whole = short
                .is_cut
                .get()
                .then(whole)
                .and_then(Result::ok)
                .flatten();
            whole.unwrap_or(short.bytes.as_ptr().cast())
        });
        pointer.ok()
    }
}
