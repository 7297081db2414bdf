//! The last stage, `--check` and `--update`: how a header differs from a declaration or a catalog
//! domain, and the edits that bring a declaration up to date.

pub mod changes;
pub mod compare;
pub mod declared;
mod edit;
pub mod file;
mod plan;
mod value;
