//! Adding heap context to a `Result`.

use std::{error::Error, fmt::Display};

use crate::box_report::BoxReport;

/// Turns the error in a `Result` into a [`BoxReport`]. On success these call nothing and allocate
/// nothing. The trait is sealed.
pub trait BoxResultExt<T>: Sealed<T> {
    /// Adds a reason, as [`BoxReport::with_reason`] does.
    ///
    /// # Errors
    ///
    /// If `self` is an `Err`, its error is returned as a report.
    #[track_caller]
    fn with_reason<R: Display>(self, reason: impl FnOnce() -> R) -> Result<T, BoxReport>;

    /// Sets the cause, as [`BoxReport::with_source`] does.
    ///
    /// # Errors
    ///
    /// If `self` is an `Err`, its error is returned as a report.
    #[track_caller]
    fn with_source<S>(self, source: impl FnOnce() -> S) -> Result<T, BoxReport>
    where
        S: Into<Box<dyn Error + Send + Sync>>;
}

// These use `match`, because the closure of a `map_err` would hide the caller's location.
impl<T, E: Into<BoxReport>> BoxResultExt<T> for Result<T, E> {
    #[inline]
    fn with_reason<R: Display>(self, reason: impl FnOnce() -> R) -> Result<T, BoxReport> {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(error.into().with_reason(reason())),
        }
    }

    #[inline]
    fn with_source<S>(self, source: impl FnOnce() -> S) -> Result<T, BoxReport>
    where
        S: Into<Box<dyn Error + Send + Sync>>,
    {
        match self {
            Ok(value) => Ok(value),
            Err(error) => Err(error.into().with_source(source())),
        }
    }
}

pub trait Sealed<T> {}
impl<T, E: Into<BoxReport>> Sealed<T> for Result<T, E> {}
