//~ `RADIO_OK`

include!("shared/radio.rs");

pub const FINE: retcode::Error<Radio> = Radio::RADIO_OK;
