//! The errors that have no location yet.

use core::fmt;

use super::hashes::hash_of;
use crate::code::domain::Declared;
use crate::{AnyError, DomainError, Error};

/// An error that is a domain and a code, and has no location yet.
///
/// [`here`](crate::ResultExt::here), [`during`](crate::ResultExt::during) and `?` give it one. An
/// [`Error`], a subset and an [`AnyError`] implement this trait, and so does the `ErrorKind` of
/// embedded-hal or embedded-io, with the feature for that crate. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `Error`, a subset or an `AnyError`",
    label = "in place of a domain's variant, such as `Libusb::Timeout`, use the constant with the \
             vendor's name, such as `Libusb::LIBUSB_ERROR_TIMEOUT`",
    note = "a report names one call, so `during` comes first, and only once",
    note = "a report or a fault has its location already: pass it on with `?`, or move it to this \
            line with `relocate`"
)]
pub trait PlainError: Copy + fmt::Display + Into<AnyError> {
    #[doc(hidden)]
    fn __numbers(self) -> Numbers;

    #[cfg(feature = "defmt")]
    #[doc(hidden)]
    fn __loggable(self) -> impl defmt::Format;
}

/// What a fault keeps of an error. No other crate can name this type, which seals the trait.
#[derive(Debug)]
pub struct Numbers {
    /// The domain's hash.
    pub(super) domain: u32,
    pub(super) code: i32,
}

#[diagnostic::do_not_recommend]
impl<E: DomainError> PlainError for E {
    #[inline(always)]
    fn __numbers(self) -> Numbers {
        E::Domain::__link_table();
        Numbers {
            domain: hash_of::<E::Domain>(),
            code: Into::<Error<E::Domain>>::into(self).code(),
        }
    }

    #[cfg(feature = "defmt")]
    fn __loggable(self) -> impl defmt::Format {
        Into::<Error<E::Domain>>::into(self)
    }
}

impl PlainError for AnyError {
    #[inline(always)]
    fn __numbers(self) -> Numbers {
        Numbers {
            domain: self.descriptor().hash,
            code: self.code(),
        }
    }

    #[cfg(feature = "defmt")]
    fn __loggable(self) -> impl defmt::Format {
        self
    }
}

/// Makes another crate's `ErrorKind` a plain error. It must convert to an error of `$Domain`.
#[cfg(any(feature = "embedded-hal-1", feature = "embedded-io-07"))]
macro_rules! plain_error {
    ($Kind:ty => $Domain:ty) => {
        #[diagnostic::do_not_recommend]
        impl From<$Kind> for crate::AnyError {
            fn from(kind: $Kind) -> Self {
                crate::Error::<$Domain>::from(kind).into()
            }
        }

        #[diagnostic::do_not_recommend]
        impl crate::PlainError for $Kind {
            #[inline(always)]
            fn __numbers(self) -> crate::context::fault::plain_error::Numbers {
                crate::Error::<$Domain>::from(self).__numbers()
            }

            #[cfg(feature = "defmt")]
            fn __loggable(self) -> impl defmt::Format {
                crate::Error::<$Domain>::from(self)
            }
        }
    };
}
#[cfg(any(feature = "embedded-hal-1", feature = "embedded-io-07"))]
pub(crate) use plain_error;
