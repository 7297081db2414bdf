//~ of the included domain `radio` leaves 32 bits

include!("shared/radio.rs");

retcode::domain! {
    name: "modem",
    success: 0,
    includes: [Radio at 0xffff_ffff],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
