//! Ends the run after a CPU fault.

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
