//~ `radio` and `radio` overlap in `includes`

include!("shared/radio.rs");

retcode::domain! {
    name: "modem",
    success: 0,
    includes: [Radio at 0x10, Radio at 0x11],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
