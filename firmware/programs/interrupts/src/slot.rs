//! The races for a `SharedLastError`.

use retcode::catalog::{Littlefs, Stm32Hal};
use retcode::{AnyError, Report, SharedLastError, prelude::*};

use crate::{Counter, INTERRUPTS, TICKS, pause, timer};

/// A report is several words, so a write that is cut short leaves a mix of two.
static SLOT: SharedLastError<Report<AnyError>> = SharedLastError::new();

static TORN_IN_INTERRUPT: Counter = Counter::new();

pub fn on_tick() {
    if is_torn() {
        TORN_IN_INTERRUPT.increment();
    }
    let _ = SLOT.record(Stm32Hal::check(3).during("interrupt"));
}

/// Both sides record and read. Returns how many records were lost, and how many were seen torn.
pub fn race_to_record() -> (u32, u32) {
    let (mut recorded, mut torn) = (0, 0);
    timer::start();
    while TICKS.get() < INTERRUPTS {
        let _ = SLOT.record(Littlefs::check(-28).during("main loop"));
        recorded += 1;
        torn += u32::from(is_torn());
        pause(11);
    }
    let lost = SLOT.count().abs_diff(recorded + INTERRUPTS);
    (lost, torn + TORN_IN_INTERRUPT.get())
}

/// The interrupt records, and the far quicker main loop takes. Returns how many it missed.
pub fn race_to_take() -> u32 {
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
