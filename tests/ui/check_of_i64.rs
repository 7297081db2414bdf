//~ `i64` is not an integer of up to 32 bits
//~ use `Status::try_from`

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send(code: i64) {
    let _ = Radio::check(code);
}
