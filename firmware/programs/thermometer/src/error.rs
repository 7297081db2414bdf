//! The application's error type, and the codes under which its own errors are recorded.

use retcode::Fault;

use crate::bus::NoAnswer;

/// Everything that can go wrong in the application.
#[derive(Clone, Copy, Debug)]
pub enum Error {
    /// The sensor did not answer on the bus.
    Bus(NoAnswer),
    /// The sensor gave a reading that cannot be right.
    Implausible { celsius: i8 },
    /// A C library failed. The fault says which one, with what code, and at which line.
    C(Fault),
}

impl From<sensor::Error<NoAnswer>> for Error {
    fn from(error: sensor::Error<NoAnswer>) -> Self {
        match error {
            sensor::Error::Bus(error) => Self::Bus(error),
            sensor::Error::Sdk(fault) => Self::C(fault),
        }
    }
}

/// The storage driver returns reports. The fault keeps the report's line, inside that driver.
impl From<storage::Error> for Error {
    fn from(report: storage::Error) -> Self {
        Self::C(report.into())
    }
}

retcode::domain! {
    name: "thermometer",
    success: 0,

    /// A history holds only faults, so each error that starts in Rust has a code here. Never
    /// renumber one: an entry may be read after an update.
    pub enum App {
        /// the firmware panicked
        Panic = 1 => APP_PANIC: Fatal,
        /// the sensor did not answer on the bus
        NoSensor = 2 => APP_NO_SENSOR: NoDevice,
        /// the sensor gave a reading that cannot be right
        Implausible = 3 => APP_IMPLAUSIBLE: Corrupt,
    }
}

/// Lets a history record the error. A C error keeps its location. A Rust error loses its payload,
/// and `track_caller` locates it at the call that records it.
impl From<Error> for Fault {
    #[track_caller]
    fn from(error: Error) -> Self {
        match error {
            Error::Bus(_) => App::APP_NO_SENSOR.into(),
            Error::Implausible { .. } => App::APP_IMPLAUSIBLE.into(),
            Error::C(fault) => fault,
        }
    }
}
