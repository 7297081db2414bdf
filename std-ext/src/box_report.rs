//! A report on the heap.

use std::{error::Error, fmt, io, panic::Location};

use retcode::__private::IoKind;
use retcode::__siblings::{meaning, std_kind};
use retcode::{AnyError, Fault, HasKind, Kind, Report, Reportable};
use static_assertions::{assert_eq_size, assert_impl_all};

use crate::causes::{self, Cause};

/// An error of any domain with all that is known about it, one pointer wide.
///
/// `?` turns an [`Error`](retcode::Error), a subset, an [`AnyError`] or a [`Report`] into one, with
/// nothing lost. With `{}` it prints as a `Report` does, on one line unless the reason itself has
/// line breaks. `{:#}` adds the description and the link, where the domain has them:
///
/// ```text
/// clFinish: CL_OUT_OF_RESOURCES (opencl:-5) at src/queue.rs:12: the reason
///   meaning: ...
///   docs: https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinish.html
/// ```
///
/// `Debug` prints all that and then the chain of causes, so a `main` that returns
/// `Result<(), BoxReport>` shows everything.
pub struct BoxReport(Box<Inner>);

assert_eq_size!(Result<(), BoxReport>, usize);
assert_impl_all!(BoxReport: Error, Send, Sync, Unpin);

struct Inner {
    report: Report<AnyError>,
    docs: Option<&'static str>,
    /// It is empty if no reason was given.
    reason: String,
    source: Option<Cause>,
}

impl BoxReport {
    /// The error, without its context. [`AnyError::downcast`] gives it its domain back.
    #[must_use]
    pub fn error(&self) -> AnyError {
        self.0.report.error()
    }

    /// The name given to [`during`](retcode::ResultExt::during), if it was called.
    #[must_use]
    pub fn call(&self) -> Option<&'static str> {
        self.0.report.call()
    }

    /// The file and line where the error first became a report.
    #[must_use]
    pub fn location(&self) -> &'static Location<'static> {
        self.0.report.location()
    }

    /// The reason, unless it is empty. If it came from a [`Reason`](retcode::Reason) that was too
    /// small for it, it ends in `...`.
    #[must_use]
    pub fn reason(&self) -> Option<&str> {
        Some(self.0.reason.as_str()).filter(|reason| !reason.is_empty())
    }

    /// The address of the failing function's documentation.
    ///
    /// It is `None` if the domain has no `docs` field. It is also `None` if the address contains the
    /// function's name, and [`call`](Self::call) is missing or is not a C identifier.
    #[must_use]
    pub fn docs(&self) -> Option<String> {
        let pattern = self.0.docs?;
        if !pattern.contains('{') {
            return Some(pattern.to_owned());
        }
        let call = self.call().filter(|call| is_c_name(call))?;
        let link = pattern.replace("{call}", call);
        Some(link.replace("{call_lower}", &call.to_ascii_lowercase()))
    }

    /// Adds a reason of any length. If there is one already, the two are joined by `; `.
    #[must_use]
    pub fn with_reason(mut self, reason: impl fmt::Display) -> Self {
        use fmt::Write;

        let mut added = String::new();
        // Unlike `to_string`, this does not panic on a `Display` that fails, and keeps what it wrote.
        let _ = write!(added, "{reason}");
        let reason = &mut self.0.reason;
        if reason.is_empty() {
            *reason = added;
        } else if !added.is_empty() {
            reason.extend(["; ", &added]);
        }
        self
    }

    /// Sets the cause that [`source`](Error::source) gives. An earlier cause stays in the chain,
    /// after this one and its own causes. There, only [`find_error`](crate::find_error) sees this
    /// one's type: a downcast does not.
    ///
    /// ```
    /// use std::{error::Error, io};
    /// use retcode::catalog::Littlefs;
    /// use retcode_std::BoxReport;
    ///
    /// let report = BoxReport::from(Littlefs::LFS_ERR_IO).with_source(io::Error::other("unplugged"));
    /// assert_eq!(report.source().unwrap().to_string(), "unplugged");
    /// ```
    #[must_use]
    pub fn with_source(mut self, source: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        self.0.source = Some(match self.0.source.take() {
            Some(older) => causes::join(source.into(), older),
            None => source.into(),
        });
        self
    }

    /// The end of the chain that the report would have without a cause.
    pub(crate) fn description(&self) -> Option<&(dyn Error + 'static)> {
        self.0.report.source()
    }

    /// The cause that was set, then its cause, and so on.
    pub(crate) fn causes(&self) -> impl Iterator<Item = &(dyn Error + 'static)> {
        self.0
            .source
            .iter()
            .flat_map(|cause| causes::chain(&**cause))
    }
}

fn is_c_name(call: &str) -> bool {
    !call.is_empty() && call.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
}

/// Takes an `Error`, a subset, an `AnyError` or a `Report`. The first three are located at the `?`.
impl<E: Reportable> From<E> for BoxReport {
    #[cold]
    #[track_caller]
    fn from(error: E) -> Self {
        let context = error.__context();
        Self(Box::new(Inner {
            report: context.report,
            docs: context.docs(),
            reason: context.reason.concat(),
            source: None,
        }))
    }
}

/// [`io::Error::downcast`] gives the report back.
impl From<BoxReport> for io::Error {
    fn from(report: BoxReport) -> Self {
        Self::new(std_kind(&report), report)
    }
}

/// The fault keeps the report's location, and loses its call, its reason and its cause.
impl From<BoxReport> for Fault {
    fn from(report: BoxReport) -> Self {
        report.0.report.into()
    }
}

impl HasKind for BoxReport {
    fn kind(&self) -> Kind {
        self.error().kind()
    }

    fn __io_kind(&self) -> Option<IoKind> {
        self.error().__io_kind()
    }
}

impl fmt::Display for BoxReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.report.fmt(f)?;
        if let Some(reason) = self.reason() {
            write!(f, ": {reason}")?;
        }
        if !f.alternate() {
            return Ok(());
        }
        if let Some(meaning) = meaning(self.error()) {
            write!(f, "\n  meaning: {meaning}")?;
        }
        if let Some(link) = self.docs() {
            write!(f, "\n  docs: {link}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for BoxReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")?;
        self.causes()
            .try_for_each(|cause| write!(f, "\n  caused by: {cause}"))
    }
}

/// The source is the cause that was set. If there is none, it prints the code's description.
impl Error for BoxReport {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.causes().next().or_else(|| self.description())
    }
}
