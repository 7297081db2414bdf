//! The inside of the `retcode` command. It is a library only so that its parsers can be fuzzed:
//! any release may change it.
#![doc(hidden)]

pub mod declaration;
pub mod import;
mod number;
pub mod table;
