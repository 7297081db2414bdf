//~ a report names one call, so `during` comes first, and only once

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send() {
    let _ = Radio::check(1).during("tx").during("send");
}
