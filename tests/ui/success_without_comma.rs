//~ `success` is one code or `n..`, followed by a comma

retcode::domain! {
    name: "radio",
    success: 0
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
