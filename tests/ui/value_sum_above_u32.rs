//~ `MODEM_LATE` has a value that fits neither `i32` nor `u32`

retcode::domain! {
    name: "modem",
    success: 0,
    notation: Hex,
    pub enum Modem {
        Late = 0xffff_ffff + 1 => MODEM_LATE: TimedOut,
    }
}
