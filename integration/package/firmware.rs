//! A new firmware crate, which .ci/steps/package builds outside the checkout.
#![no_std]
#![no_main]

use core::{hint::black_box, panic::PanicInfo};

use retcode::{AnyError, catalog::Littlefs, prelude::*};

retcode::domain! {
    name: "radio",
    success: 0,
    enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}

fn work() -> Result<usize, AnyError> {
    Radio::check(black_box(0))?;
    Ok(Littlefs::check_count(black_box(512))?)
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        let _ = black_box(work());
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
