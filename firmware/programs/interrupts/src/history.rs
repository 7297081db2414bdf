//! The race for a `History`: the interrupt records, while the main loop reads and forgets.

use retcode::{History, catalog::Stm32Hal, prelude::*};

use crate::{Counter, INTERRUPTS, TICKS, pause, timer};

const CAPACITY: usize = 4;

static FAULTS: History<CAPACITY> = History::new();

static RECORDED: Counter = Counter::new();
static SENT: Counter = Counter::new();

/// The code of the record with this number. Each code comes three times in a row, so an interrupt
/// sometimes adds an entry, and sometimes raises the count of the one that is being sent.
fn code_of(record: u32) -> u32 {
    record / 3 + 1
}

pub fn on_tick() {
    // The history never overflows, so every record must arrive.
    if RECORDED.get().saturating_sub(SENT.get()) < CAPACITY as u32 - 1 {
        let _ = FAULTS.record(Stm32Hal::check(code_of(RECORDED.get())));
        RECORDED.increment();
    }
}

/// Returns how many records were lost, sent twice, or sent out of order.
pub fn race_to_send() -> u32 {
    FAULTS.boot(1);
    let mut wrong = 0;
    timer::start();
    while TICKS.get() < 3 * INTERRUPTS {
        wrong += send_and_forget();
    }
    wrong += send_and_forget();
    assert_eq!(FAULTS.entries().count(), 0);
    wrong + FAULTS.lost() + RECORDED.get().abs_diff(SENT.get())
}

/// Returns how many records were not the one that was due.
fn send_and_forget() -> u32 {
    let mut wrong = 0;
    for entry in FAULTS.entries() {
        // Sending takes from no time to a few periods of the timer, so that interrupts land before,
        // inside and after each call to the history.
        pause(1009);
        FAULTS.forget(entry);
        for _ in 0..entry.count() {
            wrong += u32::from(entry.fault().code().cast_unsigned() != code_of(SENT.get()));
            SENT.increment();
        }
    }
    wrong
}
