retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Ok = 0 => RADIO_OK: Success,
        Busy = 1 => RADIO_BUSY: Busy,
        Lost = 2 => RADIO_LOST: Io,
    }
}
