//! Records every way in which the firmware can crash, and then starts it again.

#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv32.rs")]
mod cpu;
mod record;

pub use cpu::prepare;
