//~ a subset lists variants of `Radio`, and this is not one
//~ write the variant, such as `Busy`, and not the vendor's name for it

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { RADIO_BUSY } }
