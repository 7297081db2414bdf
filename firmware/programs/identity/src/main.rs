//! Prints what must be the same on every board and in every profile, however much is folded.

#![no_std]
#![no_main]

mod a_path_longer_than_the_part_that_is_hashed;
mod faults;
mod twins;

#[board::entry]
fn main() -> ! {
    twins::print();
    semihosting::println!();
    faults::print_routes!(retcode::catalog::Littlefs, -28);
    a_path_longer_than_the_part_that_is_hashed::print();
    semihosting::process::exit(0)
}
