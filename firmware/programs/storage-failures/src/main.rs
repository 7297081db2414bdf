//! Makes the real littlefs fail, and prints what comes of it for the host to judge.

#![no_std]
#![no_main]

mod failing_disk;
mod outcomes;
mod sweep;

use failing_disk::FailingDisk;

#[board::entry]
fn main() -> ! {
    let disk = FailingDisk::blank();
    outcomes::run(&disk);
    semihosting::println!();
    sweep::run(&disk);
    semihosting::process::exit(0)
}
