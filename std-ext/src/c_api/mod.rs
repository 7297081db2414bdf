//! The error functions of a C library that is written in Rust.

pub(crate) mod error_api;
pub(crate) mod joined;
mod macros;
pub(crate) mod message;
pub(crate) mod strings;
