//! A program that links only if nothing in it can panic.
//!
//! The panic handler calls a function that does not exist. The linker drops the handler if nothing
//! leads to it, and otherwise fails. Every input is hidden from the optimiser and every result is
//! kept, so the proof holds for all values, not only for those written here.

#![no_std]
#![no_main]

mod opaque;
mod probes;

use retcode::catalog::{Littlefs, Stm32Hal, Vulkan};

retcode::domain! {
    name: "tls",
    success: 1..,
    notation: SignedHex,

    /// What the three catalog domains lack: a failure at 0, and `SignedHex`.
    pub enum Tls {
        /// the peer has gone
        Closed = 0 => TLS_CLOSED | TLS_EOF: Disconnected,
        WantRead = -0x6900 => TLS_WANT_READ: Pending,
    }
}

#[board::entry]
fn main() -> ! {
    probes::domain::<Littlefs>();
    probes::domain::<Stm32Hal>();
    probes::domain::<Tls>();
    probes::domain::<Vulkan>();
    probes::counts::<Littlefs>();
    probes::counts::<Tls>();
    probes::subsets();
    probes::reports();
    probes::slots();
    if !cfg!(feature = "without-reasons") {
        probes::reasons();
    }

    // Last, so that its failure also shows that nothing above ends the program early.
    #[cfg(feature = "planted-panic")]
    opaque::print(Planted);

    semihosting::process::exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_was_linked() -> !;
    }
    a_panic_path_was_linked()
}

/// Slices a string unchecked, behind `dyn Display`, as a careless lookup of a name would.
#[cfg(feature = "planted-panic")]
struct Planted;

#[cfg(feature = "planted-panic")]
impl core::fmt::Display for Planted {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(&opaque::text()[1..])
    }
}
