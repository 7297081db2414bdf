//! The two public macros, and the hidden ones that they expand to.

mod attributes;
mod defmt;
mod domain;
mod expand;
mod limits;
pub(crate) mod subset;

/// `domain!` for retcode's own tables.
macro_rules! catalog_domain {
    ($($declaration:tt)*) => {
        $crate::domain! { $($declaration)* }
    };
}
