//! The second stage: finds the macros, enums and constants in the compiler's listing.

pub mod header;
pub mod lexer;
pub mod listing;
mod parser;
pub mod refusal;
pub mod skipped;
