//~ the mask -0x100 has another sign

retcode::domain! {
    name: "modem",
    success: 0,
    masks: [0xff, -0x100],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
