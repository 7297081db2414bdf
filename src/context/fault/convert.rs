//! Converts the other error types into a fault.

use core::{hint::black_box, panic::Location};

use super::hashes::file_hash;
use super::plain_error::Numbers;
use crate::{Fault, PlainError, Report};

/// Hashes the path at run time. It stays out of line, so that all conversions share one loop.
// `domain` comes last, so that the conversion behind `?` moves no other argument.
#[inline(never)]
fn locate(code: i32, location: &Location<'_>, domain: u32) -> Fault {
    let file = file_hash(location.file().as_bytes());
    Fault::new(domain, code, file, location.line())
}

/// Gives a fault another file and line. A crash has an address in their place, which it keeps.
#[inline]
fn moved(fault: Fault, file: u32, line: u32) -> Fault {
    match fault.domain_hash() {
        0 => fault,
        domain => Fault::new(domain, fault.0.code, file, line),
    }
}

/// The caller's file and line. Where the compiler knows them, it folds them into constants.
#[inline(always)]
#[track_caller]
fn caller() -> (u32, u32) {
    keep_line();
    let location = Location::caller();
    (file_hash(location.file().as_bytes()), location.line())
}

impl Fault {
    /// Gives the same value as `Fault::from`, but inline, so that the compiler can hash the path.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn here(error: impl PlainError) -> Self {
        let Numbers { domain, code } = error.__numbers();
        let (file, line) = caller();
        Self::new(domain, code, file, line)
    }

    /// The same error, at the caller's file and line.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn relocated(self) -> Self {
        let (file, line) = caller();
        moved(self, file, line)
    }

    /// The fault that `?` would make of `error` at `location`.
    ///
    /// With this, a panic handler can record where the panic was, under a code of the firmware's own.
    ///
    /// ```
    /// use core::panic::{Location, PanicInfo};
    /// use retcode::{Fault, History};
    ///
    /// retcode::domain! {
    ///     name: "app",
    ///     success: 0,
    ///     enum App { Panic = 1 => APP_PANIC: Fatal }
    /// }
    ///
    /// static FAULTS: History<16> = History::new();
    ///
    /// fn on_panic(info: &PanicInfo<'_>) {
    ///     if let Some(location) = info.location() {
    ///         FAULTS.push(Fault::at(App::APP_PANIC, location));
    ///     }
    /// }
    ///
    /// let fault = Fault::at(App::APP_PANIC, Location::caller());
    /// assert_eq!((fault.downcast(), fault.line()), (Some(App::APP_PANIC), line!() - 1));
    /// ```
    #[inline]
    #[must_use]
    pub fn at<E: PlainError>(error: E, location: &Location<'_>) -> Self {
        let Numbers { domain, code } = error.__numbers();
        locate(code, location, domain)
    }
}

/// An error becomes a fault that is located at the `?`.
impl<E: PlainError> From<E> for Fault {
    #[inline(always)]
    #[track_caller]
    fn from(error: E) -> Self {
        keep_line();
        Self::at(error, Location::caller())
    }
}

/// A report keeps its location, and loses its call and its reason.
#[diagnostic::do_not_recommend]
impl<E: PlainError, R> From<Report<E, R>> for Fault {
    #[inline]
    fn from(report: Report<E, R>) -> Self {
        Self::at(report.error(), report.location())
    }
}

/// Leaves an instruction of no length at the caller's line.
///
/// The host finds a file's name in the debug information, by its hash. Without this, the optimiser
/// can merge away every instruction of a file, and the file's name goes with them.
#[inline(always)]
fn keep_line() {
    black_box(());
}
