//! Logs only through defmt, and only the types whose names stay on the host. No name may be in its
//! flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use logging::{Flags, Many, Marked, Single, Stack};
use retcode::{Domain, catalog::Littlefs};

#[board::entry]
fn main() -> ! {
    log::<Littlefs>(-28);
    log::<Single>(-0x3e00);
    log::<Many>(-257);
    log::<Marked>(1);
    log::<Stack>(-28);
    log::<Flags>(0x15);
    semihosting::process::exit(0)
}

fn log<D: Domain>(code: i32) {
    // The compiler must keep every row, as it would for a code from C.
    let status = D::status(black_box(code));
    defmt::println!("{}", status);
    if let Err(error) = status.check() {
        defmt::println!("{}", error);
    }
}
