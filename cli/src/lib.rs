//! The inside of the `retcode` command. It is a library only so that its parsers can be fuzzed:
//! any release may change it.
#![doc(hidden)]

pub mod declaration;
pub mod decode;
pub mod domains;
pub mod elf;
pub mod fault;
pub mod history;
pub mod import;
pub mod input;
pub mod line;
pub mod lookup;
mod number;
pub mod print;
pub mod query;
pub mod stored;
pub mod table;
