//! The end of an error's chain of causes, which prints the code's description.
//!
//! Wrappers such as `io::Error` and thiserror's `transparent` hide the error that they hold, but
//! pass its `source` on. So `find_error` looks for the source, which tells the domain and the code.

use core::{error, fmt};

use super::any_error::{AnyDescription, AnyError};
use super::descriptor::Descriptor;
use super::error::{Description, Error};
use super::text::DisplayWith;
use crate::{Domain, Status};

/// The source of an [`Error`].
///
/// Whoever looks for an included domain's error cannot name `D`. So each included row has a source
/// in a `static`, whose type does not depend on the domain.
pub(super) fn of<D: Domain>(description: &Description<D>) -> &(dyn error::Error + 'static) {
    let code = Error(*description).code();
    match D::__DESCRIPTOR.included.iter().find(|row| row.code == code) {
        Some(included) => included,
        None => description,
    }
}

/// Makes the `static` in which `of` finds the included rows.
#[allow(
    clippy::arithmetic_side_effects,
    clippy::indexing_slicing,
    reason = "runs in the compiler"
)]
pub const fn included_sources<D: Domain, const N: usize>(
    descriptor: &'static Descriptor,
) -> [AnyDescription; N] {
    let mut sources = [AnyDescription {
        descriptor,
        code: 0,
    }; N];
    let mut index = 0;
    while index < N {
        sources[index].code = D::__TABLE.included[index].code;
        index += 1;
    }
    sources
}

/// The error of the domain `D` that `link` is the source of, as it is or as an included row.
pub(crate) fn error_of<D: Domain>(link: &(dyn error::Error + 'static)) -> Option<Error<D>> {
    if let Some(&description) = link.downcast_ref() {
        return Some(Error(description));
    }
    let error = AnyError(*link.downcast_ref()?);
    let codes = error.descriptor().codes;
    let included = || Error::new(codes.included(error.code(), Status::<D>::CODES.runs)?);
    error.downcast().or_else(included)
}

/// The description of the error's row, or those of its parts, if there are any.
pub fn meaning(error: AnyError) -> Option<impl fmt::Display> {
    let domain = error.descriptor();
    #[cfg(not(retcode_no_text))]
    let column = domain.descriptions;
    #[cfg(retcode_no_text)]
    let column = &[];
    let descriptions = domain.codes.descriptions(column, error.code());
    descriptions.clone().next()?;
    Some(DisplayWith(move |f: &mut fmt::Formatter<'_>| {
        let mut separator = "";
        descriptions.clone().try_for_each(|description| {
            write!(
                f,
                "{}{description}",
                core::mem::replace(&mut separator, "; ")
            )
        })
    }))
}

/// What `Display` prints before the bracket: a name, or a sum such as `A + B + ?`.
#[cfg(not(retcode_no_text))]
pub fn label(error: AnyError) -> impl Iterator<Item = &'static str> {
    error.label()
}

impl fmt::Display for AnyDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match meaning(AnyError(*self)) {
            Some(meaning) => meaning.fmt(f),
            None => f.write_str("no description is known"),
        }
    }
}

impl<D: Domain> fmt::Display for Description<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        AnyError::from(Error(*self)).0.fmt(f)
    }
}

impl fmt::Debug for AnyDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<D: Domain> fmt::Debug for Description<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for AnyDescription {}

impl<D: Domain> error::Error for Description<D> {}
