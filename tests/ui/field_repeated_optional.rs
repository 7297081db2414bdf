//~ `version` specified more than once

retcode::domain! {
    name: "modem",
    success: 0,
    version: "1",
    version: "2",
    pub enum Modem {
        Late = 9 => MODEM_LATE: TimedOut,
    }
}
