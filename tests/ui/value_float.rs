//~ a code must be an integer, not `f32`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = 1.5_f32 => RADIO_BUSY: Busy,
    }
}
