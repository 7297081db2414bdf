use retcode::prelude::*;

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { Busy } }

pub fn send(code: i32) -> bool {
    Radio::check(code).during("tx").is_ok()
}
