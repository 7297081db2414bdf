//~ the mask 0x0 is empty

retcode::domain! {
    name: "modem",
    success: 0,
    masks: [0xff, 0],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
