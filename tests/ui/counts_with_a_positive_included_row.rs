//~ `RADIO_BUSY` of the included domain `radio` is positive

include!("shared/radio.rs");

retcode::domain! {
    name: "modem",
    success: 0,
    counts: true,
    includes: [Radio],
    pub enum Modem {
        Late = -9 => MODEM_LATE: TimedOut,
    }
}
