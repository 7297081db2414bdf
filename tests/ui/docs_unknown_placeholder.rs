//~ `docs` may hold `{call}` and `{call_lower}`, and no other braces

retcode::domain! {
    name: "radio",
    success: 0,
    docs: "https://example.com/{function}",
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
    }
}
