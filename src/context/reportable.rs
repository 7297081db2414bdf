//! Lets retcode-std turn any error or report into a `BoxReport`.

use crate::context::reason::MaybeReason;
use crate::{AnyError, PlainError, Report};

/// An error or a report.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an error or a report of retcode's",
    note = "to return errors that start in Rust as well, declare a thiserror enum with one variant \
            for the C library's errors, as in the manual's \"A library's public error\"",
    note = "to keep another error as the cause of a C call's failure, attach it with `with_source`",
    note = "a domain's variant, such as `Libusb::Timeout`, is no error: use the constant with the \
            vendor's name, such as `Libusb::LIBUSB_ERROR_TIMEOUT`"
)]
pub trait Reportable {
    /// Gives the context. An error has none yet, so it gets the caller's location.
    #[track_caller]
    fn context(&self) -> Context<'_>;
}

/// All that a report holds, with its types erased.
#[derive(Debug)]
pub struct Context<'a> {
    /// The error, the call and the location.
    pub report: Report<AnyError>,
    /// The text, and the `...` that follows it if it was cut.
    pub reason: [&'a str; 2],
}

impl Context<'_> {
    /// The domain's pattern for links.
    #[cfg(feature = "std")]
    pub const fn docs(&self) -> Option<&'static str> {
        self.report.error().descriptor().docs
    }
}

impl<E: PlainError> Reportable for E {
    fn context(&self) -> Context<'_> {
        Context {
            report: Report::here((*self).into(), None),
            reason: ().pieces(),
        }
    }
}

impl<E: PlainError, R: MaybeReason> Reportable for Report<E, R> {
    fn context(&self) -> Context<'_> {
        Context {
            report: self.with(()).map(E::into),
            reason: self.reason().pieces(),
        }
    }
}
