//! A slot that interrupts can share.
//!
//! It uses a critical section, because some targets have no atomic swap and some have no atomics.

use core::fmt;

use critical_section::Mutex;

use crate::context::last_error::{failure_in, note};
use crate::{HasKind, LastError};

/// A [`LastError`] for a `static`, which interrupts and the main loop can both use.
///
/// Needs the feature `critical-section`. Each method is one short critical section, and a success
/// takes none.
///
/// ```
/// use retcode::{catalog::Stm32Hal, prelude::*, Error, SharedLastError};
///
/// static UART: SharedLastError<Error<Stm32Hal>> = SharedLastError::new();
///
/// let _ = UART.record(Stm32Hal::check(3)); // in the interrupt
/// assert_eq!(UART.take(), Some(Stm32Hal::HAL_TIMEOUT)); // in the main loop
/// ```
pub struct SharedLastError<E>(Mutex<LastError<E>>);

impl<E: Copy> SharedLastError<E> {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self(Mutex::new(LastError::new()))
    }

    /// Notes the error if it is a [failure](crate::Kind::is_failure), and hands the result back.
    ///
    /// # Errors
    ///
    /// If `result` is an `Err`, it is returned unchanged.
    #[track_caller]
    pub fn record<T, F: Clone + Into<E>>(&self, result: Result<T, F>) -> Result<T, F>
    where
        E: HasKind,
    {
        if let Some(failure) = failure_in(&result) {
            self.with(|slot| note(slot, failure));
        }
        result
    }

    /// The newest failure, which stays in the slot.
    pub fn peek(&self) -> Option<E> {
        self.with(LastError::peek)
    }

    /// The oldest failure since the last [`take`](Self::take).
    pub fn first(&self) -> Option<E> {
        self.with(LastError::first)
    }

    /// The number of failures since the last [`take`](Self::take). It stops at `u32::MAX`.
    ///
    /// To keep an interrupt from coming between this and `take`, call both inside
    /// `critical_section::with`.
    pub fn count(&self) -> u32 {
        self.with(LastError::count)
    }

    /// Gives the newest failure, and empties the slot.
    pub fn take(&self) -> Option<E> {
        self.with(LastError::take)
    }

    fn with<T>(&self, access: impl FnOnce(&LastError<E>) -> T) -> T {
        critical_section::with(|section| access(self.0.borrow(section)))
    }
}

impl<E: Copy> Default for SharedLastError<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: Copy + fmt::Debug> fmt::Debug for SharedLastError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The slot is copied, so that interrupts are not masked during printing.
        let slot = self.with(LastError::clone);
        f.debug_tuple("SharedLastError").field(&slot).finish()
    }
}
