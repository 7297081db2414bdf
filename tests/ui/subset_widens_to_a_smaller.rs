//~ `Lost`
//~ `BusyError`

include!("shared/radio.rs");

retcode::subset! { pub enum BusyError: Radio { Busy } }
retcode::subset! { pub enum SendError: Radio { Busy, Lost } => BusyError }
