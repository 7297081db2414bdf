//! A history's flash, and the time for which `record` masks interrupts.

use retcode::{History, catalog::Littlefs, prelude::*};

use crate::board::{c_call, output};

#[unsafe(link_section = ".uninit.faults")]
static FAULTS: History<16> = History::new();

/// Boots, records and reads.
pub fn main() {
    FAULTS.boot(7);
    let _ = FAULTS.record(Littlefs::check(c_call(0)).here());
    for entry in FAULTS.entries() {
        output(entry.fault().code());
        output(entry.fault().line() as i32);
        output(entry.count() as i32);
        output(entry.build() as i32);
        output(entry.start() as i32);
    }
}

/// Prints the clock ticks of 100 instructions, and then two figures for each of three capacities.
#[cfg(work = "masked")]
pub fn measure() {
    use crate::emulator::{finish, start_clock, tally_of};

    /// The ticks of the longest `record` into a full history, and of the longest of all.
    fn longest<const N: usize>() -> [u32; 2] {
        let history = History::<N>::new();
        history.boot(7);
        let record = |n: usize| {
            let result = Littlefs::check(c_call(-1 - n as i32)).here();
            tally_of(|| history.record(result))
        };
        let while_filling = (0..N).map(record).max().unwrap();
        let when_full = (N..2 * N).map(record).max().unwrap();

        // A new entry takes the room of a forgotten one, so this reverses their order in RAM.
        // The search for the newest entry then has to check every checksum.
        for index in (0..N).rev() {
            history.forget(history.entries().nth(index).unwrap());
            record(2 * N + index);
        }
        [when_full, while_filling.max(record(0))]
    }

    let ticks_of_100 = start_clock();
    let [[a, b], [c, d], [e, f]] = [longest::<4>(), longest::<16>(), longest::<64>()];
    finish([ticks_of_100, a, b, c, d, e, f]);
}
