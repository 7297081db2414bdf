//! Expands every arm of retcode's macros as a user's firmware crate would, under strict lints.
#![no_std]

pub mod calls;
pub mod domains;
pub mod subsets;
