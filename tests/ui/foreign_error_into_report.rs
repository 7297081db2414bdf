//~ `?` couldn't convert the error

pub fn parse(text: &str) -> Result<u8, retcode::Report<retcode::AnyError>> {
    Ok(text.parse::<u8>()?)
}
