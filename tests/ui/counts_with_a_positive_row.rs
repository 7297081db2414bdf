//~ `MODEM_LATE` is positive, so `counts` would turn it into a count

retcode::domain! {
    name: "modem",
    success: 0,
    counts: true,
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
