//~ `RADIO_BUSY` and `RADIO_AGAIN` have the same value: list them in one row, as `NAME | ALIAS`

retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
        Lost = 2 => RADIO_LOST: Io,
        Again = 1 => RADIO_AGAIN: Busy,
    }
}
