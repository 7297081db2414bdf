//! The history, and the codes of the application's own errors.

use retcode::History;

// SAFETY: the board's `memory.x` puts this section in RAM that the start-up code does not touch, and
// every bit pattern is a valid `History`.
#[unsafe(link_section = ".faults")]
pub static FAULTS: History<16> = History::new();

/// The update renumbers the codes, to show that an older fault does not take a newer name.
const SHIFT: i32 = cfg!(feature = "update") as i32;

retcode::domain! {
    name: "thermometer",
    success: 0,

    /// A history holds only faults, so each error that starts in Rust has a code here.
    pub enum App {
        /// the firmware panicked
        Panic = 1 + SHIFT => APP_PANIC: Fatal,
        /// the sensor gave a reading that cannot be right
        Implausible = 2 + SHIFT => APP_IMPLAUSIBLE: Corrupt,
    }
}
