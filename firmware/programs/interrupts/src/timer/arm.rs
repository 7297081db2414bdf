//! The timer of the Arm boards, which is SysTick.

use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};

/// The timer's period, in cycles. It is prime, so that the interrupt lands all over the main loop.
const PERIOD: u32 = 997;

/// Calls [`on_tick`](crate::on_tick) from an interrupt, until it returns false.
pub fn start() {
    let mut timer = timer();
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(PERIOD - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}

#[cortex_m_rt::exception]
fn SysTick() {
    if !crate::on_tick() {
        timer().disable_counter();
    }
}

fn timer() -> SYST {
    // SAFETY: `start` uses the timer while it is stopped, and the handler while it runs.
    unsafe { Peripherals::steal() }.SYST
}
