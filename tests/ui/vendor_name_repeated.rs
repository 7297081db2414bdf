//~ the name `RADIO_BUSY` is listed twice

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
        Again = 2 => RADIO_BUSY: Busy,
    }
}
