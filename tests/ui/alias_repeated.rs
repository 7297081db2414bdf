//~ the name `RADIO_FINE` is listed twice

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Ok = 0 => RADIO_OK | RADIO_FINE | RADIO_FINE: Success,
    }
}
