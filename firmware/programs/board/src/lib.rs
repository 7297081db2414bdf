//! The start-up code that lets one program run on all three boards. There is no allocator.

#![no_std]

#[cfg(not(feature = "own-handlers"))]
mod handlers;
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
