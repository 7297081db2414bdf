//! A slot that threads can share.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use retcode::__siblings::{failure_in, note};
use retcode::{HasKind, LastError};

/// A [`LastError`] that threads can share. It is never poisoned, and a success takes no lock.
///
/// ```
/// use retcode::{catalog::Hip, Error};
/// use retcode_std::{prelude::*, SyncLastError};
///
/// static CALLBACKS: SyncLastError<Error<Hip>> = SyncLastError::new();
///
/// std::thread::spawn(|| CALLBACKS.record(Hip::check(101))).join().unwrap().unwrap_err();
/// assert_eq!(CALLBACKS.take(), Some(Hip::hipErrorInvalidDevice));
/// ```
pub struct SyncLastError<E>(Mutex<LastError<E>>);

impl<E: Copy> SyncLastError<E> {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self(Mutex::new(LastError::new()))
    }

    /// Notes the error if it is a [failure](retcode::Kind::is_failure), and hands the result back.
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
            note(&self.lock(), failure);
        }
        result
    }

    /// The newest failure, which stays in the slot.
    pub fn peek(&self) -> Option<E> {
        self.lock().peek()
    }

    /// The oldest failure since the last [`take`](Self::take).
    pub fn first(&self) -> Option<E> {
        self.lock().first()
    }

    /// The number of failures since the last [`take`](Self::take). It stops at `u32::MAX`.
    pub fn count(&self) -> u32 {
        self.lock().count()
    }

    /// Gives the newest failure, and empties the slot.
    pub fn take(&self) -> Option<E> {
        self.lock().take()
    }

    fn lock(&self) -> MutexGuard<'_, LastError<E>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<E: Copy> Default for SyncLastError<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: Copy + fmt::Debug> fmt::Debug for SyncLastError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The slot is copied, so that the lock is not held during printing.
        let slot = self.lock().clone();
        f.debug_tuple("SyncLastError").field(&slot).finish()
    }
}
