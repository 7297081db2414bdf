//! The third stage: picks the names that the user asked for.

pub mod names;
pub mod nothing;
pub mod overview;
