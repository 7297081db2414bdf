//! Records a fault of a dependency's domain, and faults in files that an optimiser likes to drop.

#![no_std]

mod sites {
    pub mod left;
    pub mod only_here;
    pub mod right;
}

use core::fmt::{self, Write};
use core::hint::black_box;

use retcode::History;

// SAFETY: `c/board.ld` keeps the start-up code away from this section, and every bit pattern is a
// valid `History`.
#[unsafe(link_section = ".noinit")]
static FAULTS: History<16> = History::new();

/// Fails at the first start, and prints the history at any other. It gives the start's number.
#[unsafe(no_mangle)]
extern "C" fn library_run(call: extern "C" fn() -> i32, put: extern "C" fn(u8)) -> u32 {
    let start = FAULTS.boot(retcode::build_id!());
    for entry in FAULTS.entries() {
        let _ = writeln!(Console(put), "{entry}");
    }
    let _ = FAULTS.record(driver::check(black_box(0x102)));
    let _ = FAULTS.record(sites::only_here::fail());
    for is_left in [true, false] {
        let _ = FAULTS.record(match black_box(is_left) {
            true => sites::left::fail(call),
            false => sites::right::fail(call),
        });
    }
    start
}

struct Console(extern "C" fn(u8));

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.0(byte));
        Ok(())
    }
}

struct NoInterrupts;
critical_section::set_impl!(NoInterrupts);

// SAFETY: the program has one core, and never enables an interrupt.
unsafe impl critical_section::Impl for NoInterrupts {
    unsafe fn acquire() {}
    unsafe fn release((): ()) {}
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
