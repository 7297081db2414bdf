//! The error functions of a C library that is written in Rust.

mod error_api;
mod macros;
mod strings;

pub use error_api::{ErrorApi, error_api, get_last_error, peek_last_error};
pub use strings::{CStrings, Column, count_bytes, count_rows};
