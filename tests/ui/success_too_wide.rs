//~ `success` does not fit in 32 bits

retcode::domain! {
    name: "radio",
    success: 0x1_0000_0000_u64,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
