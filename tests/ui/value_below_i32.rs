//~ `RADIO_BUSY` has a value that fits neither `i32` nor `u32`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = -0x8000_0001 => RADIO_BUSY: Busy,
    }
}
