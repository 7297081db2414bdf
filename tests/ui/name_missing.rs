//~ a domain needs a `name` and a `success`

retcode::domain! {
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
