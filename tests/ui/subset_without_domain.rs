//~ no rules expected `{`
//~ while trying to match `:`

include!("shared/radio.rs");

retcode::subset! { pub enum SendError { Busy } }
