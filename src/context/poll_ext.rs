//! Adding context to a `Poll`.

use core::{fmt, task::Poll};

use crate::context::result_ext::WithoutReason;
use crate::{Fault, PlainError, Reason, Report, ResultExt};

/// The methods of [`ResultExt`], for the `Poll<Result<..>>` that [`Status::poll`](crate::Status::poll)
/// gives. They leave `Pending` and a success as they are. The trait is sealed.
///
/// Call one before `?` when the function returns a [`Report`] or a [`Fault`]. On a `Poll`, `?` alone
/// converts the error inside `core`, and so gives it a location in `core`'s `poll.rs`.
///
/// ```
/// use core::task::Poll;
/// use retcode::{catalog::Lwip, prelude::*, Fault};
///
/// fn is_connected(code: i32) -> Result<bool, Fault> {
///     Ok(Lwip::status(code).poll().here()?.is_ready())
/// }
///
/// assert_eq!(is_connected(Lwip::ERR_INPROGRESS.code()), Ok(false));
/// assert_eq!(is_connected(Lwip::ERR_RST.code()).unwrap_err().line(), line!() - 4);
/// ```
pub trait PollExt<T, E>: Sealed<T, E> {
    /// Notes the call that failed, and the file and line, as [`ResultExt::during`] does.
    #[track_caller]
    fn during(self, call: &'static str) -> Poll<Result<T, Report<E>>>
    where
        E: PlainError;

    /// Adds up to `N` bytes on why the call failed, as [`ResultExt::reason`] does.
    #[track_caller]
    fn reason<const N: usize>(
        self,
        reason: fmt::Arguments<'_>,
    ) -> Poll<Result<T, Report<E::Error, Reason<N>>>>
    where
        E: WithoutReason;

    /// Turns the error into a [`Fault`] at this file and line, as [`ResultExt::here`] does.
    #[track_caller]
    fn here(self) -> Poll<Result<T, Fault>>
    where
        E: PlainError;

    /// Moves a [`Fault`] to this file and line, as [`ResultExt::relocate`] does.
    #[track_caller]
    fn relocate(self) -> Poll<Result<T, Fault>>
    where
        E: Into<Fault>;
}

// These use `match`, because the closure of a `map` would hide the caller's location.
impl<T, E> PollExt<T, E> for Poll<Result<T, E>> {
    #[inline]
    fn during(self, call: &'static str) -> Poll<Result<T, Report<E>>>
    where
        E: PlainError,
    {
        match self {
            Poll::Ready(result) => Poll::Ready(result.during(call)),
            Poll::Pending => Poll::Pending,
        }
    }

    #[inline]
    fn reason<const N: usize>(
        self,
        reason: fmt::Arguments<'_>,
    ) -> Poll<Result<T, Report<E::Error, Reason<N>>>>
    where
        E: WithoutReason,
    {
        match self {
            Poll::Ready(result) => Poll::Ready(result.reason(reason)),
            Poll::Pending => Poll::Pending,
        }
    }

    #[inline(always)]
    fn here(self) -> Poll<Result<T, Fault>>
    where
        E: PlainError,
    {
        match self {
            Poll::Ready(result) => Poll::Ready(result.here()),
            Poll::Pending => Poll::Pending,
        }
    }

    #[inline(always)]
    fn relocate(self) -> Poll<Result<T, Fault>>
    where
        E: Into<Fault>,
    {
        match self {
            Poll::Ready(result) => Poll::Ready(result.relocate()),
            Poll::Pending => Poll::Pending,
        }
    }
}

pub trait Sealed<T, E> {}
impl<T, E> Sealed<T, E> for Poll<Result<T, E>> {}
