//! Turning the bytes that C filled in into a `String`.

use std::string::FromUtf8Error;

/// Reads text such as a device's name, without the NULs at its end or the white space around it.
///
/// A NUL that has text after it is kept. So if you reuse a buffer, first cut it to the length that C
/// reported.
///
/// ```
/// use retcode_std::c_text;
///
/// assert_eq!(c_text(b" Iris Xe \0\0\0").unwrap(), "Iris Xe");
/// assert_eq!(c_text(b"caf\xe9\0").unwrap_err().as_bytes(), b"caf\xe9\0");
/// ```
///
/// # Errors
///
/// The bytes are not UTF-8. The error holds all of them, as they came.
pub fn c_text(bytes: impl Into<Vec<u8>>) -> Result<String, FromUtf8Error> {
    String::from_utf8(bytes.into()).map(|text| trim(&text).to_owned())
}

/// Reads a build log, which is worth having even when damaged.
///
/// It trims as [`c_text`] does. Bad UTF-8, and a NUL with text after it, become U+FFFD.
///
/// ```
/// assert_eq!(retcode_std::c_text_lossy(b"a\0b\xff\n\0"), "a\u{fffd}b\u{fffd}");
/// ```
pub fn c_text_lossy(bytes: impl AsRef<[u8]>) -> String {
    trim(&String::from_utf8_lossy(bytes.as_ref())).replace('\0', "\u{fffd}")
}

fn trim(text: &str) -> &str {
    text.trim_end_matches(|c: char| c == '\0' || c.is_whitespace())
        .trim_start()
}
