//! Finding a domain's error in a chain of causes.

use std::{error, io};

use retcode::{__siblings::error_of, Domain, Error};

use crate::{box_report::BoxReport, causes};

/// Finds the first error of the domain `D` in `error` and its chain of causes.
///
/// It may be held by an [`Error`], a subset, an [`AnyError`](retcode::AnyError), any
/// [`Report`](retcode::Report), a [`BoxReport`] or a [`Fault`](retcode::Fault). Except in a fault, it
/// may also be a row that another domain includes from `D`.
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
/// The search follows [`source`](error::Error::source), in which each of retcode's errors leaves its
/// code. So it sees through any wrapper that passes `source` on, as `Box`, `Arc` and thiserror's
/// `#[error(transparent)]` do. With the feature `errno` it also reads the number in an `io::Error`.
///
/// It does not find an error that is only quoted in another's message, or that another `cdylib`
/// made. A [`BoxReport`] that has a cause gives that as its source, so hold such a report in a
/// `#[source]` field, and not in a transparent one.
pub fn find_error<D: Domain>(error: &(dyn error::Error + 'static)) -> Option<Error<D>> {
    causes::chain(error).find_map(held_by)
}

fn held_by<D: Domain>(link: &(dyn error::Error + 'static)) -> Option<Error<D>> {
    let link = causes::unwrapped(link);
    if let Some(inner) = link.downcast_ref().and_then(io::Error::get_ref) {
        held_by(inner)
    } else if let Some(report) = link.downcast_ref::<BoxReport>() {
        error_of(report.description()?)
    } else {
        error_of(link)
    }
}
