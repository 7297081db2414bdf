//! What the error types have in common.

use core::fmt;

use crate::{AnyError, Domain, Error, Kind};

/// An error whose type tells its domain: [`Error<D>`], or a [`subset!`](crate::subset!) of `D`.
///
/// No other type implements it.
pub trait DomainError:
    Copy + core::error::Error + Send + Sync + Into<Error<Self::Domain>> + Sealed + 'static
{
    /// The domain that the error belongs to.
    type Domain: Domain;
}

impl<D: Domain> DomainError for Error<D> {
    type Domain = D;
}

impl<S: Subset> DomainError for S {
    type Domain = S::Of;
}

/// What `subset!` supplies.
#[doc(hidden)]
pub trait Subset:
    Copy + core::error::Error + Send + Sync + Into<Error<Self::Of>> + 'static
{
    type Of: Domain;
}

pub trait Sealed {}
impl<D> Sealed for Error<D> {}
impl<S: Subset> Sealed for S {}

/// An error with no context yet: a [`DomainError`] or an [`AnyError`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `Error`, a subset or an `AnyError`",
    note = "a report names one call, so `during` comes first, and only once"
)]
pub trait Bare: Copy + fmt::Display + Into<AnyError> {
    #[cfg(feature = "defmt")]
    fn loggable(self) -> impl defmt::Format;
}

impl<E: DomainError> Bare for E {
    #[cfg(feature = "defmt")]
    fn loggable(self) -> impl defmt::Format {
        Into::<Error<E::Domain>>::into(self)
    }
}

impl Bare for AnyError {
    #[cfg(feature = "defmt")]
    fn loggable(self) -> impl defmt::Format {
        self
    }
}

/// An error that has a [`Kind`], which is how a slot such as [`LastError`](crate::LastError) tells
/// a failure from a warning.
///
/// retcode's errors and reports implement it. Implement it to keep an error type of your own in a
/// slot, or import it to ask a subset for its kind.
pub trait HasKind {
    /// What the error means, in portable terms.
    fn kind(&self) -> Kind;
}

impl<E: DomainError> HasKind for E {
    fn kind(&self) -> Kind {
        Into::<Error<E::Domain>>::into(*self).kind()
    }
}

impl HasKind for AnyError {
    fn kind(&self) -> Kind {
        AnyError::kind(*self)
    }
}
