retcode::domain! {
    name: "radio",
    success: 0,
    enum Radio {
        Busy = 1 => RADIO_BUSY: Busy,
        Lost = 2 => RADIO_LOST: Io,
    }
}

pub fn is_sent(code: i32) -> bool {
    <Radio as retcode::Domain>::check(code).is_ok()
}
