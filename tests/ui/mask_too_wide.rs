//~ `0x1_0000_0000` is a mask that does not fit in 32 bits

retcode::domain! {
    name: "modem",
    success: 0,
    masks: [0x1_0000_0000],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
