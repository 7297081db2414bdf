//! The start-up code that lets one program run on all three boards. There is no allocator.

#![no_std]

mod masking;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

/// Resets the whole board, as a watchdog would. RAM keeps its contents.
pub fn reset() -> ! {
    #[cfg(target_arch = "arm")]
    cortex_m::peripheral::SCB::sys_reset();
    #[cfg(target_arch = "riscv32")]
    {
        const TEST_DEVICE: *mut u32 = 0x10_0000 as _;
        const RESET: u32 = 0x7777;
        // SAFETY: this is the register through which QEMU's virt board is reset or switched off.
        unsafe { TEST_DEVICE.write_volatile(RESET) };
        loop {
            riscv::asm::wfi();
        }
    }
}

/// QEMU's exit status after a CPU fault, where the runtimes would spin for ever.
const FAULT: i32 = 70;

#[cfg(target_arch = "arm")]
#[cortex_m_rt::exception]
unsafe fn HardFault(_: &cortex_m_rt::ExceptionFrame) -> ! {
    semihosting::process::exit(FAULT)
}

#[cfg(target_arch = "riscv32")]
#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception(_: &riscv_rt::TrapFrame) -> ! {
    semihosting::process::exit(FAULT)
}
