//~ `RADIO_DONE` has the kind `Success` but is outside `success`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Done = 1 => RADIO_DONE: Success,
    }
}
