//~ `?` couldn't convert the error

include!("shared/radio.rs");

pub fn parse(text: &str) -> Result<u8, retcode::Error<Radio>> {
    Ok(text.parse::<u8>()?)
}
