//! An error of any domain.

use core::hash::{Hash, Hasher};
use core::{fmt, ptr};

use crate::code::text::Text;
use crate::table::{self, Runs};
use crate::{Domain, DomainError, Error, FromKind, Kind, Notation, Table};

/// An error of any domain, in two words and with no heap. `?` converts into it.
///
/// ```
/// use retcode::{catalog::{Littlefs, OpenCl}, prelude::*, AnyError};
///
/// fn both(gpu: i32, disk: i32) -> Result<(), AnyError> {
///     OpenCl::check(gpu)?;
///     Littlefs::check(disk)?;
///     Ok(())
/// }
///
/// let error = both(0, -5).unwrap_err();
/// assert_eq!(error.to_string(), "LFS_ERR_IO (littlefs:-5)");
/// assert_eq!(error.downcast(), Some(Littlefs::LFS_ERR_IO));
/// assert_eq!(error.downcast::<OpenCl>(), None);
/// ```
///
/// Equality and [`downcast`](Self::downcast) go by the domain's Rust type, not by its name.
/// Converting to it links the domain's kinds and names, and under `std` its descriptions.
#[derive(Clone, Copy)]
pub struct AnyError {
    pub(crate) descriptor: &'static Descriptor,
    code: i32,
}

/// What an [`AnyError`] knows of its domain. All that it points at is linked, used or not.
///
/// Each domain has one in a `static`, whose unique address stands for the domain's type.
#[derive(Debug)]
pub struct Descriptor {
    name: &'static str,
    pub(crate) name_hash: u32,
    pub(crate) notation: Notation,
    runs: Runs,
    kinds: &'static [Kind],
    #[cfg(not(retcode_no_text))]
    names: table::Names,
    #[cfg(all(feature = "std", not(retcode_no_text)))]
    descriptions: table::Descriptions,
    #[cfg(feature = "std")]
    pub(crate) docs: Option<&'static str>,
}

impl Descriptor {
    /// Keeps what an `AnyError` needs of `table`.
    pub const fn new(table: &Table) -> Self {
        Self {
            name: table.header.name,
            name_hash: table::name_hash::name_hash(table.header.name),
            notation: table.header.notation,
            runs: table.runs,
            kinds: table.kinds,
            #[cfg(not(retcode_no_text))]
            names: table.names,
            #[cfg(all(feature = "std", not(retcode_no_text)))]
            descriptions: table.descriptions,
            #[cfg(feature = "std")]
            docs: table.header.docs,
        }
    }
}

impl AnyError {
    /// The domain's name, such as `opencl`.
    #[must_use]
    pub const fn domain(self) -> &'static str {
        self.descriptor.name
    }

    /// The number.
    #[must_use]
    pub const fn code(self) -> i32 {
        self.code
    }

    /// The vendor's name. `None` for an unlisted code, and for all under `retcode_no_text`.
    #[must_use]
    pub const fn name(self) -> Option<&'static str> {
        #[cfg(not(retcode_no_text))]
        return table::name_of(self.descriptor.runs, &self.descriptor.names, self.code);
        #[cfg(retcode_no_text)]
        None
    }

    /// What the code means, in words. `None` where [`name`](Self::name) is, and for a row with no
    /// doc comment.
    ///
    /// Needs the feature `std`.
    #[cfg(feature = "std")]
    #[must_use]
    pub const fn description(self) -> Option<&'static str> {
        #[cfg(not(retcode_no_text))]
        return table::description_of(
            self.descriptor.runs,
            self.descriptor.descriptions,
            self.code,
        );
        #[cfg(retcode_no_text)]
        None
    }

    /// Prints as `Display` does, and then the description.
    ///
    /// Needs the feature `std`.
    #[cfg(feature = "std")]
    pub fn describe(self) -> impl fmt::Display {
        crate::code::text::Described(self, self.description())
    }

    /// What the code means, in portable terms. It is never `Success`.
    #[must_use]
    pub const fn kind(self) -> Kind {
        table::kind_of(self.descriptor.runs, self.descriptor.kinds, self.code)
    }

    /// The error as it was, if its domain is `D`.
    #[must_use]
    pub fn downcast<D: Domain>(self) -> Option<Error<D>> {
        if ptr::eq(self.descriptor, D::__DESCRIPTOR) {
            Error::new(self.code)
        } else {
            None
        }
    }

    /// The error of the domain `T` that is closest in kind, as with [`Error::translate`].
    #[must_use]
    pub fn translate<T: FromKind>(self) -> Error<T> {
        T::from_kind(self.kind())
    }
}

impl<E: DomainError> From<E> for AnyError {
    #[inline]
    fn from(error: E) -> Self {
        Self {
            descriptor: <E::Domain as crate::code::domain::Declared>::__DESCRIPTOR,
            code: error.into().code(),
        }
    }
}

impl PartialEq for AnyError {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.descriptor, other.descriptor) && self.code == other.code
    }
}

impl Eq for AnyError {}

impl Hash for AnyError {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The name, since the address may differ from run to run.
        (self.domain(), self.code).hash(state);
    }
}

/// Prints as [`Status`](crate::Status) does.
impl fmt::Display for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Text {
            name: self.name(),
            is_success: false,
            domain: self.domain(),
            notation: self.descriptor.notation,
            code: self.code,
        };
        text.fmt(f)
    }
}

impl fmt::Debug for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for AnyError {}
