//! The handlers that are the same on every CPU.

use retcode::{Crash, Fault};

use crate::faults::{App, FAULTS};

/// `panic!`, `unwrap` and an index out of bounds come here, with their own file and line.
#[panic_handler]
fn on_panic(info: &core::panic::PanicInfo) -> ! {
    if let Some(location) = info.location() {
        FAULTS.push(Fault::at(App::APP_PANIC, location));
    }
    board::reset()
}

/// defmt's panics, and so embassy's, have no location. The return address stands in for one.
pub extern "C" fn on_defmt_panic(caller: u32) -> ! {
    FAULTS.push(Fault::crash(Crash::Panic, caller));
    board::reset()
}

/// `caller` is the link register, which helps where `pc` lies in shared code or is a wild jump.
pub fn on_exception(cause: Crash, pc: u32, caller: u32) -> ! {
    FAULTS.push(Fault::crash(cause, pc));
    if caller != 0 {
        FAULTS.push(Fault::crash(Crash::Caller, caller));
    }
    board::reset()
}
