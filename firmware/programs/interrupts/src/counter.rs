//! A count that one side writes and both read. Two of the boards have no atomic add.

use core::sync::atomic::{AtomicU32, Ordering};

pub struct Counter(AtomicU32);

impl Counter {
    pub const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    pub fn get(&self) -> u32 {
        self.0.load(Ordering::Acquire)
    }

    pub fn increment(&self) {
        self.0.store(self.get() + 1, Ordering::Release);
    }
}
