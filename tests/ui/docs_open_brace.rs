//~ `docs` may hold `{call}` and `{call_lower}`

retcode::domain! {
    name: "radio",
    success: 0,
    docs: "https://example.com/{call",
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
