//! The ways into the handlers on a Cortex-M.

use core::arch::naked_asm;

use retcode::Crash;

use super::record::{on_defmt_panic, on_exception};

/// The stack lies at the start of RAM, so its overflow faults with no help.
pub fn prepare() {}

// SAFETY: defmt calls this symbol with no arguments, and it never returns.
#[unsafe(naked)]
#[unsafe(no_mangle)]
extern "C" fn _defmt_panic() -> ! {
    naked_asm!("mov r0, lr", "bl {}", sym on_defmt_panic)
}

/// Takes the PC and LR from the exception's frame, and then starts the stack afresh, since it may be
/// what has overflowed. There is then no frame, and both are 0. Under an RTOS, read the frame at PSP.
// SAFETY: cortex-m-rt puts this symbol in the vector table, and it never returns.
#[unsafe(naked)]
#[unsafe(no_mangle)]
#[unsafe(link_section = ".HardFault.user")]
extern "C" fn HardFault() -> ! {
    naked_asm!(
        "movs r0, #0",
        "movs r1, #0",
        "ldr r2, =_stack_end",
        "cmp sp, r2",
        "blo 2f",
        "ldr r0, [sp, #24]",
        "ldr r1, [sp, #20]",
        "2: ldr r2, =_stack_start",
        "mov sp, r2",
        "bl {}",
        sym on_hard_fault,
    )
}

extern "C" fn on_hard_fault(pc: u32, lr: u32) -> ! {
    const CFSR: *const u32 = 0xe000_ed28_usize as _;
    // The Cortex-M0 has neither compare-and-swap nor CFSR. The Cortex-M23 lacks only CFSR.
    let cfsr = match cfg!(target_has_atomic = "32") {
        // SAFETY: the Cortex-M4 has this register, and reading it changes nothing.
        true => unsafe { CFSR.read_volatile() },
        false => 0,
    };
    on_exception(Crash::CortexM(cfsr), pc, lr)
}
