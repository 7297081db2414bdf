//~ `success` is unknown, repeated or malformed

retcode::domain! {
    name: "radio",
    success: 0,
    success: 2,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
