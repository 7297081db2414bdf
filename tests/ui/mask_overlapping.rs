//~ the mask -0x180 overlaps an earlier mask

retcode::domain! {
    name: "modem",
    success: 0,
    masks: [-0xff, -0x180],
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
