//! A program with a domain of its own, one from a dependency, and one from the catalog.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use retcode::{catalog::Littlefs, prelude::*};

retcode::domain! {
    name: "acme-app",
    success: 0,
    enum App {
        Stalled = 1 => ACME_ERR_STALLED: TimedOut,
    }
}

fn main() {
    #[cfg(feature = "build-id")]
    black_box(retcode::build_id!());
    let _ = black_box(App::check(black_box(0)).here());
    let _ = black_box(Littlefs::check(black_box(0)).here());
    let _ = black_box(driver::check(black_box(0)));
}

#[cfg(target_os = "none")]
#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        main();
    }
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
