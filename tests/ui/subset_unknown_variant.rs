//~ `Late`
//~ `Radio`

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { Late } }
