//~ `Octal`
//~ `Notation`

retcode::domain! {
    name: "radio",
    success: 0,
    notation: Octal,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
