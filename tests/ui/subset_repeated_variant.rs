//~ the name `Busy` is defined multiple times

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { Busy, Busy } }
