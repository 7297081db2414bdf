//! The ways into the handlers on a Cortex-M.

use core::arch::naked_asm;

use retcode::Crash;

use super::record::{on_defmt_panic, on_exception};

/// Whether the core has CFSR and an MPU, as the Cortex-M4 has. The Cortex-M0 has neither.
const IS_MAINLINE: bool = cfg!(target_abi = "eabihf");

/// Forbids the 64 KiB below the stack, so that an overflow faults even where the bus ignores it.
pub fn prepare() {
    const RBAR: (usize, u32) = (0xe000_ed9c, 0x1fff_0000 | 1 << 4);
    const RASR: (usize, u32) = (0xe000_eda0, 15 << 1 | 1);
    const CTRL: (usize, u32) = (0xe000_ed94, 0b101);
    for (register, value) in [RBAR, RASR, CTRL].into_iter().filter(|_| IS_MAINLINE) {
        // SAFETY: these are the MPU's registers, and the program uses nothing in that region.
        unsafe { (register as *mut u32).write_volatile(value) };
    }
}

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
    let cfsr = match IS_MAINLINE {
        // SAFETY: the Cortex-M4 has this register, and reading it changes nothing.
        true => unsafe { CFSR.read_volatile() },
        false => 0,
    };
    on_exception(Crash::CortexM(cfsr), pc, lr)
}
