//! The first stage: runs the user's compiler, which lists what a header declares.

pub mod command_line;
pub mod compiler;
pub mod messages;
pub mod preprocess;
pub mod skip;
pub mod source;
