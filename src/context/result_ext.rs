//! Adding context to a `Result`.

use core::fmt;

use crate::code::error_traits::Bare;
use crate::{Reason, Report};

/// Turns the error in a `Result` into a [`Report`]. On success these do nothing. The trait is sealed.
pub trait ResultExt<T, E>: Sealed<T, E> {
    /// Notes the call that failed, and the file and line.
    ///
    /// ```
    /// use retcode::{catalog::OpenCl, prelude::*};
    ///
    /// let report = OpenCl::check(-5).during("clFinish").unwrap_err();
    /// assert!(report.to_string().starts_with("clFinish: CL_OUT_OF_RESOURCES (opencl:-5) at "));
    /// ```
    ///
    /// # Errors
    ///
    /// The error that was there, as a report.
    #[track_caller]
    fn during(self, call: &'static str) -> Result<T, Report<E>>
    where
        E: Bare;

    /// Adds up to `N` bytes on why, to an error or to a report that has no [`Reason`].
    ///
    /// The arguments are evaluated either way, but formatted only after a failure.
    ///
    /// # Errors
    ///
    /// The error that was there, as a report.
    #[track_caller]
    fn reason<const N: usize>(
        self,
        reason: fmt::Arguments<'_>,
    ) -> Result<T, Report<E::Error, Reason<N>>>
    where
        E: WithoutReason;
}

// These use `match`, because the closure of a `map_err` would hide the caller's location.
impl<T, E> ResultExt<T, E> for Result<T, E> {
    #[inline]
    fn during(self, call: &'static str) -> Result<T, Report<E>>
    where
        E: Bare,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(Report::new(error, Some(call))),
        }
    }

    #[inline]
    fn reason<const N: usize>(
        self,
        reason: fmt::Arguments<'_>,
    ) -> Result<T, Report<E::Error, Reason<N>>>
    where
        E: WithoutReason,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(error.into_report().with(Reason::new(reason))),
        }
    }
}

pub trait Sealed<T, E> {}
impl<T, E> Sealed<T, E> for Result<T, E> {}

#[diagnostic::on_unimplemented(message = "`{Self}` is not an error, or a report without a reason")]
pub trait WithoutReason {
    type Error: Copy;

    #[track_caller]
    fn into_report(self) -> Report<Self::Error>;
}

impl<E: Bare> WithoutReason for E {
    type Error = E;

    fn into_report(self) -> Report<E> {
        Report::new(self, None)
    }
}

impl<E: Copy> WithoutReason for Report<E> {
    type Error = E;

    fn into_report(self) -> Self {
        self
    }
}
