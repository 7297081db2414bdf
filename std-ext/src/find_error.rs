//! Finding a domain's error in a chain of causes.
//!
//! Subsets and reports come in more types than a downcast could try. So each link of the chain is
//! printed, with the text thrown away, while a listener waits for one of retcode's errors to
//! announce itself from its `Display`.

use std::{any::Any, cell::Cell, fmt, iter};

use retcode::__siblings::{LISTENER, Listener};
use retcode::{AnyError, Domain, Error, Fault};

/// Finds the first error of the domain `D` in `error` and its chain of causes.
///
/// It may be held by an [`Error`], a subset, an [`AnyError`], any [`Report`](retcode::Report), a
/// [`BoxReport`](crate::BoxReport) or a [`Fault`].
///
/// ```
/// use std::io;
/// use retcode::catalog::{Littlefs, Lwip};
/// use retcode_std::{find_error, prelude::*};
///
/// fn save() -> io::Result<()> {
///     Littlefs::check(-28).during("lfs_file_sync").reason::<16>(format_args!("/log"))?;
///     Ok(())
/// }
///
/// let error = anyhow::Error::new(save().unwrap_err()).context("cannot shut down");
/// assert_eq!(find_error(&*error), Some(Littlefs::LFS_ERR_NOSPC));
/// assert_eq!(find_error::<Lwip>(&*error), None);
/// ```
///
/// The search follows [`source`](std::error::Error::source). It also sees through a wrapper whose
/// `Display` hands its formatter on to the error inside, as `io::Error`, `Box`, `Arc` and
/// thiserror's `#[error(transparent)]` do. An error that is only quoted in another's message is not
/// found, and neither is one that another `cdylib` made.
///
/// It calls `Display` on each error that it passes, and allocates nothing itself.
pub fn find_error<D: Domain>(error: &dyn std::error::Error) -> Option<Error<D>> {
    let _search = Search::begin(listen::<D>);
    iter::successors(Some(error), |&link| link.source()).find_map(|link| {
        // A `Display` that fails may still have announced its error.
        let _ = fmt::write(&mut Discard, format_args!("{link:\u{fdd0}<}"));
        Error::new(FOUND.take()?)
    })
}

/// The fill character with which [`find_error`] prints a link. Unicode sets it aside for a program's
/// own use. A wrapper passes it on with its formatter, but a `write!` that quotes an error does not.
const MARK: char = '\u{fdd0}';

thread_local! {
    /// The code that the listener heard while the current link was printed.
    static FOUND: Cell<Option<i32>> = const { Cell::new(None) };
}

fn listen<D: Domain>(announced: &dyn Any, f: &fmt::Formatter<'_>) {
    if f.fill() == MARK && FOUND.get().is_none() {
        FOUND.set(as_error::<D>(announced).map(Error::code));
    }
}

fn as_error<D: Domain>(announced: &dyn Any) -> Option<Error<D>> {
    if let Some(error) = announced.downcast_ref::<AnyError>() {
        error.downcast()
    } else if let Some(fault) = announced.downcast_ref::<Fault>() {
        fault.downcast()
    } else {
        announced.downcast_ref().copied()
    }
}

/// Holds what the thread's state was before a search, and restores it when dropped. A `Display` may
/// panic, or start a search of its own.
struct Search(Option<Listener>, Option<i32>);

impl Search {
    fn begin(listener: Listener) -> Self {
        Self(LISTENER.replace(Some(listener)), FOUND.take())
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        LISTENER.set(self.0);
        FOUND.set(self.1);
    }
}

struct Discard;

impl fmt::Write for Discard {
    fn write_str(&mut self, _: &str) -> fmt::Result {
        Ok(())
    }
}
