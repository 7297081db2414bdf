//~ `counts` needs `success: 0`

retcode::domain! {
    name: "modem",
    success: 1,
    counts: true,
    pub enum Modem {
        Late = -9 => MODEM_LATE: TimedOut,
    }
}
