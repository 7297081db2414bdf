//~ `success` is one code or `n..`

retcode::domain! {
    name: "radio",
    success: 0..2,
    pub enum Radio {
        Busy = 2 => RADIO_BUSY: Busy,
    }
}
