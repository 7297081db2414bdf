//~ `?` couldn't convert the error

use retcode::{AnyError, Report, prelude::*};

include!("shared/radio.rs");

pub fn send() -> Result<(), AnyError> {
    let result: Result<(), Report<_>> = Radio::check(1).during("send");
    Ok(result?)
}
