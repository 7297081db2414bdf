//~ `Ok` is a success, and a subset holds only errors

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { Busy, Ok } }
