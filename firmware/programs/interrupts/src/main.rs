//! A timer interrupt and the main loop race for one slot. The program prints what went wrong, and
//! exits with 1 if anything did.

#![no_std]
#![no_main]

#[cfg_attr(target_arch = "arm", path = "timer/arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "timer/riscv32.rs")]
mod timer;

use core::sync::atomic::{AtomicU32, Ordering};

use retcode::catalog::{Littlefs, Stm32Hal};
use retcode::{AnyError, Report, SharedLastError, prelude::*};
use semihosting::{println, process};

/// Each race lasts for this many interrupts.
const INTERRUPTS: u32 = 2000;

/// A report is several words, so a write that is cut short leaves a mix of two.
static SLOT: SharedLastError<Report<AnyError>> = SharedLastError::new();

static TICKS: Counter = Counter::new();
static TORN_IN_INTERRUPT: Counter = Counter::new();

#[board::entry]
fn main() -> ! {
    let (lost_by_record, torn) = race_to_record();
    let lost_by_take = race_to_take();

    println!("interrupts: {}", TICKS.get());
    println!("lost by record: {lost_by_record}");
    println!("lost by take: {lost_by_take}");
    println!("torn: {torn}");
    process::exit(([lost_by_record, lost_by_take, torn] != [0; 3]).into())
}

/// The timer's handler. It tells whether to keep the timer running.
fn on_tick() -> bool {
    if is_torn() {
        TORN_IN_INTERRUPT.increment();
    }
    let _ = SLOT.record(Stm32Hal::check(3).during("interrupt"));
    TICKS.increment();
    !TICKS.get().is_multiple_of(INTERRUPTS)
}

/// Both sides record and look. Gives the numbers of records lost, and seen torn.
fn race_to_record() -> (u32, u32) {
    let (mut recorded, mut torn) = (0, 0);
    timer::start();
    while TICKS.get() < INTERRUPTS {
        let _ = SLOT.record(Littlefs::check(-28).during("main loop"));
        recorded += 1;
        torn += u32::from(is_torn());
    }
    let lost = SLOT.count().abs_diff(recorded + INTERRUPTS);
    (lost, torn + TORN_IN_INTERRUPT.get())
}

/// The interrupt records, and the far quicker main loop takes. Gives the number that it missed.
fn race_to_take() -> u32 {
    SLOT.take();
    let mut taken = 0;
    timer::start();
    while TICKS.get() < 2 * INTERRUPTS {
        taken += u32::from(SLOT.take().is_some());
    }
    taken += u32::from(SLOT.take().is_some());
    taken.abs_diff(INTERRUPTS)
}

/// Whether the slot shows a record that neither side wrote.
fn is_torn() -> bool {
    let written = [
        (Stm32Hal::HAL_TIMEOUT.into(), Some("interrupt")),
        (Littlefs::LFS_ERR_NOSPC.into(), Some("main loop")),
    ];
    [SLOT.peek(), SLOT.first()]
        .iter()
        .flatten()
        .any(|report| !written.contains(&(report.error(), report.call())))
}

/// A count that only the interrupt writes. Two of the boards have no atomic add.
struct Counter(AtomicU32);

impl Counter {
    const fn new() -> Self {
        Self(AtomicU32::new(0))
    }

    fn get(&self) -> u32 {
        self.0.load(Ordering::Acquire)
    }

    fn increment(&self) {
        self.0.store(self.get() + 1, Ordering::Release);
    }
}
