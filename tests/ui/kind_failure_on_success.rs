//~ `RADIO_FAILED` is inside `success`, so its kind must be `Success`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Failed = 0 => RADIO_FAILED: Other,
    }
}
