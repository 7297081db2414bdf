//~ `?` couldn't convert the error

use retcode::prelude::*;

include!("shared/radio.rs");

pub fn send() -> Result<(), retcode::Report<retcode::Error<Radio>>> {
    Radio::check(1).reason::<8>(format_args!("one"))?;
    Ok(())
}
