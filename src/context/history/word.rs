//! Memory that is read and written one access at a time, in the order of the program.
//!
//! The compiler knows nothing of a reset, or of a fault handler that runs in the middle of a write
//! and never returns. So it must not keep any of a history in a register, or invent a store.

#[cfg(not(target_pointer_width = "16"))]
use core::sync::atomic::{AtomicU16, AtomicU32, Ordering::Relaxed};

macro_rules! word {
    ($Word:ident, $Int:ty, $Atomic:ident) => {
        #[cfg(not(target_pointer_width = "16"))]
        #[repr(transparent)]
        pub(super) struct $Word($Atomic);

        #[cfg(not(target_pointer_width = "16"))]
        impl $Word {
            pub(super) const fn new(value: $Int) -> Self {
                Self($Atomic::new(value))
            }

            #[inline(always)]
            pub(super) fn get(&self) -> $Int {
                self.0.load(Relaxed)
            }

            #[inline(always)]
            pub(super) fn set(&self, value: $Int) {
                self.0.store(value, Relaxed);
            }
        }

        /// A 16-bit processor has no such atomic, so each access gets a critical section.
        #[cfg(target_pointer_width = "16")]
        #[repr(transparent)]
        pub(super) struct $Word(critical_section::Mutex<core::cell::Cell<$Int>>);

        #[cfg(target_pointer_width = "16")]
        impl $Word {
            pub(super) const fn new(value: $Int) -> Self {
                Self(critical_section::Mutex::new(core::cell::Cell::new(value)))
            }

            pub(super) fn get(&self) -> $Int {
                critical_section::with(|section| self.0.borrow(section).get())
            }

            pub(super) fn set(&self, value: $Int) {
                critical_section::with(|section| self.0.borrow(section).set(value));
            }
        }
    };
}

word!(Word, u32, AtomicU32);
word!(HalfWord, u16, AtomicU16);
