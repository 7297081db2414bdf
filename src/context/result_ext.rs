//! Adding context to a `Result`.

use core::fmt;

use crate::{Fault, PlainError, Reason, Report};

/// Turns the error in a `Result` into a [`Report`] or a [`Fault`]. These methods leave a success as
/// it is. The trait is sealed.
///
/// Each notes the file and line of its own caller, as `?` does. A conversion that is passed as a
/// function, as in `map_err(Into::into)`, is called by `core` and so notes a line of `core`.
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
    /// If `self` is an `Err`, its error is returned as a report.
    #[track_caller]
    fn during(self, call: &'static str) -> Result<T, Report<E>>
    where
        E: PlainError;

    /// Adds up to `N` bytes on why the call failed. It takes an error, or a report that has no
    /// [`Reason`] yet.
    ///
    /// The arguments are evaluated either way, but formatted only after a failure.
    ///
    /// # Errors
    ///
    /// If `self` is an `Err`, its error is returned as a report.
    #[track_caller]
    fn reason<const N: usize>(
        self,
        reason: fmt::Arguments<'_>,
    ) -> Result<T, Report<E::Error, Reason<N>>>
    where
        E: WithoutReason;

    /// Turns the error into a [`Fault`] at this file and line.
    ///
    /// `?` alone gives the same value, but hashes the path at run time. With `here`, an optimised
    /// build folds the location into a constant, and the path stays out of flash.
    ///
    /// ```
    /// use retcode::{catalog::Littlefs, prelude::*};
    ///
    /// let fault = Littlefs::check(-28).here().unwrap_err();
    /// assert_eq!((fault.code(), fault.line()), (-28, line!() - 1));
    /// ```
    ///
    /// # Errors
    ///
    /// If `self` is an `Err`, its error is returned as a fault.
    #[track_caller]
    fn here(self) -> Result<T, Fault>
    where
        E: PlainError;

    /// Moves a [`Fault`] to this file and line, and keeps its domain and its code.
    ///
    /// Use it where the line that a fault has says too little, such as one inside a helper that has
    /// many callers. To keep both lines, record the fault first. A crash keeps its address.
    ///
    /// ```
    /// use retcode::{catalog::Littlefs, prelude::*, Fault};
    ///
    /// fn sync() -> Result<(), Fault> {
    ///     Littlefs::check(-28).here()
    /// }
    ///
    /// let fault = sync().relocate().unwrap_err();
    /// assert_eq!((fault.code(), fault.line()), (-28, line!() - 1));
    /// ```
    ///
    /// # Errors
    ///
    /// If `self` is an `Err`, its error is returned as a fault.
    #[track_caller]
    fn relocate(self) -> Result<T, Fault>
    where
        E: Into<Fault>;
}

// These use `match`, because the closure of a `map_err` would hide the caller's location.
impl<T, E> ResultExt<T, E> for Result<T, E> {
    #[inline]
    fn during(self, call: &'static str) -> Result<T, Report<E>>
    where
        E: PlainError,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(Report::new(error, call)),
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

    #[inline(always)]
    fn here(self) -> Result<T, Fault>
    where
        E: PlainError,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(Fault::here(error)),
        }
    }

    #[inline(always)]
    fn relocate(self) -> Result<T, Fault>
    where
        E: Into<Fault>,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(error.into().relocated()),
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

#[diagnostic::do_not_recommend]
impl<E: PlainError> WithoutReason for E {
    type Error = E;

    fn into_report(self) -> Report<E> {
        Report::here(self, None)
    }
}

impl<E: Copy> WithoutReason for Report<E> {
    type Error = E;

    fn into_report(self) -> Self {
        self
    }
}
