//! Unwraps a full disk, so that the panic handler prints the error.

#![no_std]
#![no_main]

use core::hint::black_box;

use logging as _;
use retcode::{catalog::Littlefs, prelude::*};

#[board::entry]
fn main() -> ! {
    Littlefs::check(black_box(-28)).unwrap();
    semihosting::process::exit(0)
}
