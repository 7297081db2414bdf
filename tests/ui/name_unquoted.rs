//~ `name` is unknown, repeated or malformed

retcode::domain! {
    name: radio,
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
