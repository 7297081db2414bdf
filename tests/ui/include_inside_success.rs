//~ `RADIO_BUSY` of the included domain `radio` would be inside `success`

include!("shared/radio.rs");

retcode::domain! {
    name: "modem",
    success: 0..,
    includes: [Radio],
    pub enum Modem {
        Late = -9 => MODEM_LATE: TimedOut,
    }
}
