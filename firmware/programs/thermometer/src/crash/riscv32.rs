//! The ways into the handlers on a RISC-V core.

use core::arch::{asm, global_asm, naked_asm};

use retcode::Crash;

use super::record::{on_defmt_panic, on_exception};

/// Makes the 256 KiB below the stack read-only, so that an overflow faults. QEMU has RAM there.
pub fn prepare() {
    const FLASH: u32 = (0x8000_0000 >> 2) | ((256 << 10) / 8 - 1);
    const LOCKED_TO_READ_AND_RUN: u32 = 0x9d;
    // SAFETY: the region holds only code and constants, which nothing may write.
    unsafe {
        asm!("csrw pmpaddr0, {}", "csrw pmpcfg0, {}", in(reg) FLASH, in(reg) LOCKED_TO_READ_AND_RUN)
    };
}

// SAFETY: defmt calls this symbol with no arguments, and it never returns.
#[unsafe(naked)]
#[unsafe(no_mangle)]
extern "C" fn _defmt_panic() -> ! {
    naked_asm!("mv a0, ra", "j {}", sym on_defmt_panic)
}

// This replaces riscv-rt's entry of a trap, which needs the stack that may have overflowed. A
// program with interrupts tests the top bit of `mcause` first, and hands those on.
global_asm!(
    ".section .trap, \"ax\"",
    ".balign 4",
    ".global _start_trap",
    "_start_trap:",
    "csrr a0, mcause",
    "csrr a1, mepc",
    "mv a2, ra",
    "la sp, _stack_start",
    "j {}",
    sym on_trap,
);

extern "C" fn on_trap(mcause: u32, mepc: u32, ra: u32) -> ! {
    on_exception(Crash::RiscV(mcause), mepc, ra)
}
