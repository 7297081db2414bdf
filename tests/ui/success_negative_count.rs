//~ `success: n..` is for counts, so `n` must be from 0 to `i32::MAX`

retcode::domain! {
    name: "radio",
    success: -1..,
    pub enum Radio {
        Busy = -2 => RADIO_BUSY: Busy,
    }
}
