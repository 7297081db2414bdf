//~ at most one `..CatchAll`, which follows its other variants

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { ..Other, Busy } }
