//! The machine timer of QEMU's virt board.

use riscv::interrupt::{self, Interrupt};

const MTIMECMP: *mut u64 = 0x0200_4000 as _;
const MTIME: *const u64 = 0x0200_bff8 as _;

/// The timer's period, in steps of 100 ns. It is prime, so that the interrupt lands all over the
/// main loop.
const PERIOD: u64 = 499;

/// Calls [`on_tick`](crate::on_tick) from an interrupt, until it returns false.
pub fn start() {
    // SAFETY: these are the board's timer registers, and no critical section is open.
    unsafe {
        MTIMECMP.write_volatile(MTIME.read_volatile() + PERIOD);
        interrupt::enable_interrupt(Interrupt::MachineTimer);
        interrupt::enable();
    }
}

#[riscv_rt::core_interrupt(Interrupt::MachineTimer)]
fn machine_timer() {
    if crate::on_tick() {
        // SAFETY: this is the board's timer register.
        unsafe { MTIMECMP.write_volatile(MTIMECMP.read_volatile() + PERIOD) };
    } else {
        interrupt::disable_interrupt(Interrupt::MachineTimer);
    }
}
