//~ `?` couldn't convert the error

pub fn parse(text: &str) -> Result<u8, retcode::Fault> {
    Ok(text.parse::<u8>()?)
}
