//! Converts the other error types into a fault.

use core::panic::Location;

use super::hashes::hash_of;
use crate::{AnyError, DomainError, Error, Fault, Report};

/// An error without a location, as the two numbers that a fault keeps of it.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an `Error`, a subset or an `AnyError`")]
pub trait Coded: Copy {
    /// The domain's hash, and the code.
    fn domain_and_code(self) -> (u32, i32);
}

#[diagnostic::do_not_recommend]
impl<E: DomainError> Coded for E {
    #[inline(always)]
    fn domain_and_code(self) -> (u32, i32) {
        let error: Error<E::Domain> = self.into();
        (hash_of::<E::Domain>(), error.code())
    }
}

impl Coded for AnyError {
    #[inline(always)]
    fn domain_and_code(self) -> (u32, i32) {
        (self.descriptor.hash, self.code())
    }
}

/// Hashes the path at run time. It stays out of line, so that all conversions share one loop.
// `domain` comes last, so that the conversion behind `?` moves no other argument.
#[inline(never)]
fn locate(code: i32, location: &Location<'_>, domain: u32) -> Fault {
    Fault::from_location(domain, code, location)
}

impl Fault {
    /// The fault that `?` would make of `error` at `location`.
    ///
    /// `error` is an [`Error`], a subset or an [`AnyError`]. With this, a panic handler can record
    /// where the panic was, under a code of the firmware's own.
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
    ///         let _ = FAULTS.record::<(), _>(Err(Fault::at(App::APP_PANIC, location)));
    ///     }
    /// }
    ///
    /// let fault = Fault::at(App::APP_PANIC, Location::caller());
    /// assert_eq!((fault.downcast(), fault.line()), (Some(App::APP_PANIC), line!() - 1));
    /// ```
    #[inline]
    #[must_use]
    pub fn at<E: Coded>(error: E, location: &Location<'_>) -> Self {
        let (domain, code) = error.domain_and_code();
        locate(code, location, domain)
    }
}

/// An [`Error`], a subset or an [`AnyError`] becomes a fault that is located at the `?`.
#[diagnostic::do_not_recommend]
impl<E: Coded> From<E> for Fault {
    #[inline]
    #[track_caller]
    fn from(error: E) -> Self {
        Self::at(error, Location::caller())
    }
}

/// A report keeps its location, and loses its call and its reason.
#[diagnostic::do_not_recommend]
impl<E: Coded, R> From<Report<E, R>> for Fault {
    #[inline]
    fn from(report: Report<E, R>) -> Self {
        Self::at(report.error(), report.location())
    }
}

/// An error that `here` accepts.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `Error`, a subset or an `AnyError`",
    note = "`here` gives a location to an error that has none; a report or a fault needs only `?`"
)]
pub trait IntoFault {
    /// Gives the same value as `Fault::from`, but inline, so that the compiler can hash the path.
    #[track_caller]
    fn into_fault(self) -> Fault;
}

#[diagnostic::do_not_recommend]
impl<E: Coded> IntoFault for E {
    #[inline(always)]
    fn into_fault(self) -> Fault {
        let (domain, code) = self.domain_and_code();
        Fault::from_location(domain, code, Location::caller())
    }
}
