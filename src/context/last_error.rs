//! A slot that remembers failures.

use core::{cell::Cell, fmt};

use crate::HasKind;

/// Remembers failures that cannot be returned, as in a callback or a `Drop`.
///
/// Own one as a field or in a `thread_local!`. As in the CUDA runtime, a success never clears it,
/// and warnings and pending codes are not recorded.
///
/// ```
/// use retcode::{catalog::Hip, prelude::*, Error, LastError};
///
/// let slot = LastError::<Error<Hip>>::new();
/// for code in [101, 600, 2, 0] {
///     let _ = slot.record(Hip::check(code));
/// }
/// assert_eq!((slot.first(), slot.count()), (Some(Hip::hipErrorInvalidDevice), 2));
/// assert_eq!(slot.take(), Some(Hip::hipErrorOutOfMemory));
/// assert_eq!(slot.take(), None);
/// ```
///
/// To share a slot with interrupts use `SharedLastError`, and between threads
/// `retcode_std::SyncLastError`.
pub struct LastError<E>(Cell<Failures<E>>);

#[derive(Clone, Copy)]
struct Failures<E> {
    first: Option<E>,
    newest: Option<E>,
    count: u32,
}

impl<E> Failures<E> {
    const NONE: Self = Self {
        first: None,
        newest: None,
        count: 0,
    };
}

impl<E: Copy> LastError<E> {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self(Cell::new(Failures::NONE))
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
            note(self, failure);
        }
        result
    }

    /// The newest failure, which stays in the slot.
    pub fn peek(&self) -> Option<E> {
        self.0.get().newest
    }

    /// The oldest failure since the last [`take`](Self::take). It is often the cause of the rest.
    pub fn first(&self) -> Option<E> {
        self.0.get().first
    }

    /// The number of failures since the last [`take`](Self::take). It stops at `u32::MAX`.
    pub fn count(&self) -> u32 {
        self.0.get().count
    }

    /// Gives the newest failure, and empties the slot.
    pub fn take(&self) -> Option<E> {
        self.0.replace(Failures::NONE).newest
    }
}

/// Stores a failure. This is the second half of `record`, which a shared slot runs under its lock.
pub fn note<E: Copy>(slot: &LastError<E>, failure: E) {
    let Failures { first, count, .. } = slot.0.get();
    slot.0.set(Failures {
        first: first.or(Some(failure)),
        newest: Some(failure),
        count: count.saturating_add(1),
    });
}

/// Gives the failure in `result`, if there is one. This is the first half of `record`. It runs the
/// user's code, so a shared slot calls it before locking.
#[track_caller]
pub fn failure_in<E: HasKind>(result: &Result<impl Sized, impl Clone + Into<E>>) -> Option<E> {
    let error: E = result.as_ref().err()?.clone().into();
    error.kind().is_failure().then_some(error)
}

impl<E: Copy> Clone for LastError<E> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<E: Copy> Default for LastError<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E: Copy + fmt::Debug> fmt::Debug for LastError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LastError")
            .field("first", &self.first())
            .field("newest", &self.peek())
            .field("count", &self.count())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn count_stops_at_its_maximum() {
        let slot = LastError(Cell::new(Failures {
            count: u32::MAX,
            ..Failures::NONE
        }));
        note(&slot, 1);
        assert_eq!((slot.count(), slot.peek()), (u32::MAX, Some(1)));
    }
}
