//~ `RADIO_MORE` is inside `success`, so its kind must be `Success`

retcode::domain! {
    name: "radio",
    success: 0..,
    pub enum Radio {
        More = 1 => RADIO_MORE: Warning,
    }
}
