//~ `Timeout`
//~ `Kind`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Late = 1 => RADIO_LATE: Timeout,
    }
}
