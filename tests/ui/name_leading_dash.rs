//~ "-radio" is not a domain name: use lower-case letters and digits, joined by '-'

retcode::domain! {
    name: "-radio",
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
