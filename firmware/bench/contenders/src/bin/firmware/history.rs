//! A history's flash, and the time for which it masks interrupts.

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
    use crate::emulator::{finish, start_clock};

    let ticks_of_100 = start_clock();
    let [[a, b], [c, d], [e, f]] = [longest::<4>(), longest::<16>(), longest::<1024>()];
    finish([ticks_of_100, a, b, c, d, e, f]);
}

/// The ticks of the longest critical section in any method, and those of a whole `record`.
#[cfg(work = "masked")]
fn longest<const N: usize>() -> [u32; 2] {
    use crate::emulator::{tally_of, ticks_of};

    /// The histories lie over each other, so each begins with the rooms of a smaller one.
    static mut RAM: [u32; 8000] = [0; 8000];
    let ram = (&raw mut RAM).cast::<u32>();
    // SAFETY: the words are enough, they are used one way at a time, and any bits are a history.
    let history = unsafe { &*ram.cast::<History<N>>() };
    let record = |n: usize| _ = history.record(Littlefs::check(c_call(-1 - n as i32)).here());
    let use_every_method = || {
        history.boot(7);
        [0, 1, 0, N].into_iter().for_each(record);
        history.forget(history.entries().nth(1).unwrap());
        core::hint::black_box(history.lost());
    };

    let masked = tally_of(|| {
        use_every_method();
        (0..=N).for_each(record);
        // This damages the header's id, its count, and a room.
        for word in [0, 1, 5] {
            use_every_method();
            // SAFETY: as above.
            unsafe {
                ram.add(word)
                    .write_volatile(ram.add(word).read_volatile() ^ 2)
            };
        }
        use_every_method();
    });
    [masked, ticks_of(|| record(N + 1))]
}
