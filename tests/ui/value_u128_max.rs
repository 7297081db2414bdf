//~ `RADIO_BUSY` has a value that fits neither `i32` nor `u32`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = u128::MAX => RADIO_BUSY: Busy,
    }
}
