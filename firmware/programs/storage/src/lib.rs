//! A storage driver over the C littlefs, with no heap.
//!
//! Errors cross the C boundary both ways. In `device`, a `Result` from the flash becomes the integer
//! that a callback returns. In `filesystem` and `file`, littlefs's integers become `Result`s.

#![no_std]

mod device;
mod file;
mod filesystem;
mod ram_disk;

pub use device::{BLOCK_SIZE, Flash};
pub use file::{File, Mode};
pub use filesystem::{Filesystem, Storage};
pub use ram_disk::RamDisk;

use retcode::{Reason, Report, catalog::Littlefs};

/// How many bytes of a path an error holds. A longer path is cut.
const REASON: usize = 24;

/// littlefs's code, the call that returned it, and the path. It is an `embedded_io::Error`.
pub type Error = Report<retcode::Error<Littlefs>, Reason<REASON>>;
