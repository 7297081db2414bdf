//~ the name `Busy` is defined multiple times

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
        Busy = 2 => RADIO_AGAIN: Busy,
    }
}
