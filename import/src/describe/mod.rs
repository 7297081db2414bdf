//! The fifth stage: makes rows of the codes, each with its names, its kind and its description.

pub mod breadth;
pub mod comments;
pub mod kinds;
mod markers;
mod operands;
pub mod rows;
pub mod success;
