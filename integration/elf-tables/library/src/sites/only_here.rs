//! A file that has no code but its fault.

use retcode::{Fault, catalog::Littlefs, prelude::*};

pub fn fail() -> Result<(), Fault> {
    Err(Littlefs::LFS_ERR_NOSPC).here()
}
