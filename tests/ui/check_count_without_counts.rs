//~ the calls of `Radio` do not return counts
//~ `check_count` needs a domain declared with `success: n..`; use `check`

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send() {
    let _ = Radio::check_count(7);
}
