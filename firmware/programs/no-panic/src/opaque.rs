//! Inputs that the optimiser cannot see, and outputs that it cannot drop.

use core::fmt::{self, Debug, Display, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

pub fn any<T: Default>() -> T {
    black_box(T::default())
}

pub fn code() -> i32 {
    black_box(-5)
}

pub fn text() -> &'static str {
    black_box("größe")
}

pub fn keep<T>(value: T) {
    black_box(value);
}

/// Links the value's `Display`, for a formatter with any flags.
pub fn print(value: impl Display) {
    keep(write!(Sink, "{}", black_box(&value as &dyn Display)));
}

pub fn debug(value: impl Debug) {
    keep(write!(Sink, "{:?}", black_box(&value as &dyn Debug)));
}

pub fn compare<T: Eq + Hash>(value: T) {
    keep(black_box(&value) == black_box(&value));
    value.hash(&mut Sink);
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        keep(text);
        black_box(Ok(()))
    }
}

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        keep(bytes);
    }

    fn finish(&self) -> u64 {
        any()
    }
}
