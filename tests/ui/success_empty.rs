//~ `success` is one code or `n..`

retcode::domain! {
    name: "radio",
    success: ,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
