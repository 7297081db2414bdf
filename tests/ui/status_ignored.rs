//~ this may be a failure: call `check`, `accept` or `poll`

#![deny(unused_must_use)]

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send(code: i32) {
    Radio::status(code);
}
