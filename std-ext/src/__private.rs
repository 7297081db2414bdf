//! What the expansion of `export_errors!` uses. Any release may change it.

pub use std::thread_local;

pub use retcode::{Error, LastError, Status};

pub use crate::c_api::error_api::{error_api, get_last_error, last_error_message, peek_last_error};
pub use crate::c_api::joined::Joined;
pub use crate::c_api::message::{LongMessage, Messages, ShortMessage};
pub use crate::c_api::strings::{CStrings, Column, count_bytes, count_rows};
