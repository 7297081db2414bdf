//~ `isize` is not an integer of up to 32 bits

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send(code: isize) {
    let _ = Radio::status(code);
}
