//~ `success: n..` is for counts

retcode::domain! {
    name: "radio",
    success: 0x1_0000_0000_u64..,
    pub enum Radio {
        Busy = -2 => RADIO_BUSY: Busy,
    }
}
