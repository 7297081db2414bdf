//~ `usize` is not an `isize`, an `i64` or an integer of up to 32 bits

use retcode::prelude::*;

retcode::domain! {
    name: "radio",
    success: 0..,
    pub enum Radio {
        Busy = -1 => RADIO_BUSY: Busy,
    }
}

pub fn send(count: usize) {
    let _ = Radio::check_count(count);
}
