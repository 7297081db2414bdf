//! The core from outside, one module for each behaviour. They share a binary to save link time.

mod any_error;
mod attributes;
mod checking;
mod declaring;
mod descriptions;
mod domains;
mod hygiene;
mod io;
mod last_error;
mod parsing;
mod reasons;
mod reports;
mod serde_forms;
mod subsets;
mod tables;
mod text;
