//! The fourth stage: has the compiler work out the value of each selected name.
//!
//! With `--standalone` the compiler gets an [`extract`], and not the whole header. [`doubt`] finds
//! the values that compile here but may be different on the target.

pub mod code;
pub mod conditions;
pub mod doubt;
pub mod extract;
pub mod probe;
pub mod trial;
pub mod undeclared;
mod uses;
