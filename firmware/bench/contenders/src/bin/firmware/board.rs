//! The least that a program needs around it: an input, an output, a C library and a logger.

use core::{fmt, panic::PanicInfo};

const REGISTER: *mut i32 = 0x4000_0000 as *mut i32;

unsafe extern "C" {
    /// Given an address by `link.x`.
    pub safe fn c_call(argument: i32) -> i32;
}

pub fn input() -> i32 {
    // SAFETY: the address stands for a peripheral's register. The image is measured, never run.
    unsafe { REGISTER.read_volatile() }
}

pub fn output(value: i32) {
    // SAFETY: as for `input`.
    unsafe { REGISTER.write_volatile(value) }
}

pub fn send(bytes: &[u8]) {
    for &byte in bytes {
        output(byte.into());
    }
}

pub struct Uart;

impl fmt::Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        send(text.as_bytes());
        Ok(())
    }
}

#[defmt::global_logger]
struct Logger;

// SAFETY: there is one thread and no interrupt, so frames cannot overlap.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        send(bytes);
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
