//! From the bytes that C filled in to a `String`.

use std::string::FromUtf8Error;

/// Reads text such as a device's name, less trailing NULs and outer white space.
///
/// ```
/// use retcode_std::decode_text;
///
/// assert_eq!(decode_text(b" Iris Xe \0\0\0").unwrap(), "Iris Xe");
/// assert_eq!(decode_text(b"caf\xe9\0").unwrap_err().as_bytes(), b"caf\xe9\0");
/// ```
///
/// # Errors
///
/// The bytes are not UTF-8. The error holds all of them, as they came.
pub fn decode_text(bytes: impl Into<Vec<u8>>) -> Result<String, FromUtf8Error> {
    String::from_utf8(bytes.into()).map(|text| trim(&text).to_owned())
}

/// Reads a build log, which is worth having even when damaged.
///
/// It trims as [`decode_text`] does. Bad UTF-8, and a NUL with text after it, become U+FFFD.
///
/// ```
/// assert_eq!(retcode_std::decode_log(b"a\0b\xff\n\0"), "a\u{fffd}b\u{fffd}");
/// ```
pub fn decode_log(bytes: impl AsRef<[u8]>) -> String {
    trim(&String::from_utf8_lossy(bytes.as_ref())).replace('\0', "\u{fffd}")
}

fn trim(text: &str) -> &str {
    text.trim_end_matches(|c: char| c == '\0' || c.is_whitespace())
        .trim_start()
}
