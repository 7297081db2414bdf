//! What a program needs in order to run on QEMU's mps2-an386, a Cortex-M4, and measure itself.

use core::arch::{asm, global_asm};
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

// The vector table, and a C library whose calls return their argument.
global_asm!(
    ".section .vectors, \"a\"",
    ".word 0x20010000, start",
    ".text",
    ".global c_call",
    ".thumb_func",
    "c_call: bx lr",
);

/// Prints the figures on one line, and stops the emulator.
pub fn finish<const N: usize>(figures: [u32; N]) -> ! {
    for figure in figures {
        semihosting::print!("{figure} ");
    }
    semihosting::process::exit(0)
}

static TALLY: AtomicU32 = AtomicU32::new(0);

#[inline(always)]
pub fn add_to_tally(amount: u32) {
    TALLY.store(TALLY.load(Relaxed).wrapping_add(amount), Relaxed);
}

static SECTION_START: AtomicU32 = AtomicU32::new(0);

#[inline(always)]
pub fn begin_section() {
    SECTION_START.store(clock(), Relaxed);
}

/// Keeps the ticks of the longest critical section as the tally.
#[inline(always)]
pub fn end_section() {
    let now = clock();
    let ticks = SECTION_START.load(Relaxed).wrapping_sub(now) & CLOCK_MASK;
    TALLY.store(TALLY.load(Relaxed).max(ticks), Relaxed);
}

/// How long `work` takes, if that fits the clock's 24 bits.
pub fn ticks_of(work: impl FnOnce()) -> u32 {
    let before = clock();
    work();
    before.wrapping_sub(clock()) & CLOCK_MASK
}

/// The tally that the logger or the critical section makes during `work`.
pub fn tally_of<T>(work: impl FnOnce() -> T) -> u32 {
    TALLY.store(0, Relaxed);
    work();
    TALLY.load(Relaxed)
}

const SYSTICK: *mut u32 = 0xe000_e010 as *mut u32;
const CLOCK_MASK: u32 = 0xff_ffff;

/// Starts the clock, and returns the ticks of 100 instructions. Under QEMU's `-icount`, every
/// instruction takes the same time.
pub fn start_clock() -> u32 {
    // SAFETY: these are SysTick's reload and control registers, and its interrupt stays off.
    unsafe {
        SYSTICK.add(1).write_volatile(CLOCK_MASK);
        SYSTICK.write_volatile(0b101);
    }
    let (before, after): (u32, u32);
    // SAFETY: this only reads the clock, twice, 100 instructions apart.
    unsafe {
        asm!(
            "ldr {before}, [{systick}, #8]",
            ".rept 99", "nop", ".endr",
            "ldr {after}, [{systick}, #8]",
            systick = in(reg) SYSTICK, before = out(reg) before, after = out(reg) after,
        );
    }
    before.wrapping_sub(after) & CLOCK_MASK
}

/// The clock, which counts down.
#[inline(always)]
pub fn clock() -> u32 {
    // SAFETY: this is SysTick's current value.
    unsafe { SYSTICK.add(2).read_volatile() }
}

/// Runs `work`, and finds how far below this function's frame it has written.
#[inline(never)]
pub fn stack_taken_by<T>(work: fn() -> T) -> (T, u32) {
    const WORDS: usize = 256;
    const PAINT: u32 = 0x5afe_57ac;
    let top: *mut u32;
    // SAFETY: the stack below this frame is free, and the loops here call nothing that would use it.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        let mut depth = WORDS;
        while depth > 0 {
            top.sub(depth).write_volatile(PAINT);
            depth -= 1;
        }
        let result = work();
        depth = WORDS;
        while top.sub(depth).read_volatile() == PAINT {
            depth -= 1;
        }
        (result, 4 * depth as u32)
    }
}
