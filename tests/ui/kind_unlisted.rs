//~ `RADIO_ODD` is listed, so its kind cannot be `Unlisted`: use `Other`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Odd = 1 => RADIO_ODD: Unlisted,
    }
}
