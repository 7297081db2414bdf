//! Lets retcode-std turn any error or report into a `BoxReport`.

use crate::context::reason::MaybeReason;
use crate::{AnyError, PlainError, Report};

/// An error or a report: all that `?` turns into a `retcode_std::BoxReport`. The trait is sealed.
// After a `?` the compiler shows the label, and leaves out the message and the notes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an error or a report of retcode's",
    label = "for errors that start in Rust, declare a thiserror enum with one variant for the C \
             library's errors, as in \"A library's public error\" in the manual; in place of a variant \
             such as `Libusb::Timeout`, use its constant, such as `Libusb::LIBUSB_ERROR_TIMEOUT`",
    note = "to keep another error as the cause of a C call's failure, attach it with `with_source`"
)]
pub trait Reportable {
    /// Gives the context. An error has none yet, so it gets the caller's location.
    #[doc(hidden)]
    #[track_caller]
    fn __context(&self) -> Context<'_>;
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

#[diagnostic::do_not_recommend]
impl<E: PlainError> Reportable for E {
    fn __context(&self) -> Context<'_> {
        Context {
            report: Report::here((*self).into(), None),
            reason: ().pieces(),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<E: PlainError, R: MaybeReason> Reportable for Report<E, R> {
    fn __context(&self) -> Context<'_> {
        Context {
            report: self.with(()).map(E::into),
            reason: self.reason().pieces(),
        }
    }
}
