//~ a code must be an integer, not `bool`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = true => RADIO_BUSY: Busy,
    }
}
