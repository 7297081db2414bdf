//~ a subset needs at least one variant

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio {} }
