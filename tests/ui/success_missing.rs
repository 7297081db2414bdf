//~ a domain needs a `name` and a `success`

retcode::domain! {
    name: "radio",
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
