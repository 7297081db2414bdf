//~ declare a thiserror enum with one variant for the C library's errors

pub fn parse(text: &str) -> Result<u8, retcode_std::BoxReport> {
    Ok(text.parse::<u8>()?)
}
