//~ of the included domain `radio` leaves 32 bits

include!("shared/radio.rs");

retcode::domain! {
    name: "modem",
    success: 0,
    includes: [Radio at i32::MAX],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
