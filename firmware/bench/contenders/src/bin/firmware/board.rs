//! The least that a program needs around it: an input, an output, a C library, a logger and a
//! critical section.

use core::{arch::asm, fmt, panic::PanicInfo};

const REGISTER: *mut i32 = 0x4000_0000 as *mut i32;

unsafe extern "C" {
    /// `link.x` gives it an address, unless the program runs in the emulator.
    pub safe fn c_call(argument: i32) -> i32;
}

pub fn input() -> i32 {
    // SAFETY: the address stands for a peripheral's register. No image that uses it is run.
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
        #[cfg(not(work = "stack"))]
        send(bytes);
        #[cfg(work = "stack")]
        crate::emulator::add_to_tally(bytes.len() as u32);
    }
}

struct SingleCore;
critical_section::set_impl!(SingleCore);

// SAFETY: there is one core, and this masks its interrupts as the crate `cortex-m` does.
unsafe impl critical_section::Impl for SingleCore {
    unsafe fn acquire() -> u32 {
        let mask;
        // SAFETY: these instructions change only the interrupt mask.
        unsafe { asm!("mrs {}, PRIMASK", "cpsid i", out(reg) mask, options(nostack)) };
        #[cfg(work = "masked")]
        crate::emulator::begin_section();
        mask
    }

    unsafe fn release(mask: u32) {
        #[cfg(work = "masked")]
        crate::emulator::end_section();
        // SAFETY: this restores the mask that `acquire` found.
        unsafe { asm!("msr PRIMASK, {}", in(reg) mask, options(nostack)) };
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
