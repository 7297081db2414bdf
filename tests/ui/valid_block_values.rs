retcode::domain! {
    name: "radio",
    success: 0,
    pub enum Radio {
        Busy = if cfg!(windows) { 170 } else { 16 } => RADIO_BUSY: Busy,
        Lost = { 1 + 2 } => RADIO_LOST: Io,
        Late = [4, 5][1] => RADIO_LATE: TimedOut,
    }
}

const _: () = assert!(Radio::RADIO_LOST.code() == 3 && Radio::RADIO_LATE.code() == 5);
