//~ `RADIO_BUSY` and `RADIO_LOST` have the same value

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = -1 => RADIO_BUSY: Busy,
        Lost = 0xffff_ffff_u32 => RADIO_LOST: Io,
    }
}
