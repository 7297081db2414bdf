//! Lets retcode-std turn any error or report into a `BoxReport`.

use crate::code::error_traits::Bare;
use crate::context::reason::MaybeReason;
use crate::{AnyError, Report};

/// An error or a report.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an error or a report of retcode's",
    note = "to keep another error as the cause, attach it with `with_source`"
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

impl<E: Bare> Reportable for E {
    fn context(&self) -> Context<'_> {
        Context {
            report: Report::new((*self).into(), None),
            reason: ().pieces(),
        }
    }
}

impl<E: Bare, R: MaybeReason> Reportable for Report<E, R> {
    fn context(&self) -> Context<'_> {
        Context {
            report: self.with(()).map(E::into),
            reason: self.reason().pieces(),
        }
    }
}
