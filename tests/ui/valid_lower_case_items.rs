//! bindgen's output, imported with `*`, can hold constants and statics of any name.
#![allow(non_upper_case_globals)]

pub const code: u32 = 1;
pub const error: u32 = 2;
pub static name: u32 = 3;
pub static variant: u32 = 4;

include!("shared/radio.rs");

retcode::subset! { pub enum SendError: Radio { Busy } }
