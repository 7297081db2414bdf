//! A dependency that knows nothing of `elf-tables`, and whose domain leaves it only as a `Fault`.

#![no_std]
#![forbid(unsafe_code)]

use retcode::{Fault, catalog::Littlefs, prelude::*};

retcode::domain! {
    name: "acme-driver",
    success: 0,
    includes: [Littlefs],
    enum Driver {
        /// the frame was damaged
        Crc = 0x102 => ACME_ERR_CRC: Corrupt,
    }
}

/// This is inlined into its caller, so the program needs no code from this crate.
#[inline(always)]
pub fn check(code: i32) -> Result<(), Fault> {
    Driver::check(code).here()
}
