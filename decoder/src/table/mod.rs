//! A domain's table as plain data, from the catalog, a stored table, a firmware or a C header.

mod data;
mod fields;
mod json;
pub(crate) mod rules;
pub(crate) mod spelling;

pub use data::{Include, Row, Table};
