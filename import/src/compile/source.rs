//! Reads a header as it was saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, WINDOWS_1252};

/// The most that is read of a header, and of what the compiler writes.
pub const MAX_MIB: u64 = 64;
pub const MAX_BYTES: u64 = MAX_MIB << 20;

/// Refuses what would stall the compiler, or draw a flood of errors from it.
pub fn check(path: &Path) -> Result<()> {
    let shown = path.display();
    let unreadable = || format!("cannot read {shown}");
    let metadata = fs::metadata(path).with_context(unreadable)?;
    ensure!(metadata.is_file(), "{shown} is not a file: name a header");
    ensure!(
        metadata.len() <= MAX_BYTES,
        "{shown} is past the limit of {MAX_MIB} MiB: import a smaller header"
    );
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(2).read_to_end(&mut start))
        .with_context(unreadable)?;
    ensure!(
        !matches!(start[..], [0xff, 0xfe] | [0xfe, 0xff]),
        "{shown} is saved as UTF-16, which C compilers do not read: save it as UTF-8"
    );
    Ok(())
}

/// The text of a source file.
pub struct Source {
    /// Its lines end in `\n`, wherever a compiler sees the end of a line.
    pub text: String,
    /// Whether it is not UTF-8 and nobody named its encoding, so that some of it was read as Latin-1.
    pub is_guessed: bool,
    /// Whether a line ends in a character whose last byte is that of a backslash, as in Shift-JIS.
    /// A compiler joins the next line to that one.
    pub has_false_backslash: bool,
}

pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Source> {
    check(path)?;
    Ok(decode(&fs::read(path)?, encoding))
}

pub fn decode(bytes: &[u8], encoding: Option<&'static Encoding>) -> Source {
    let text = match encoding {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        // Compilers pass over any bytes in a comment, so one file may hold both UTF-8 and Latin-1.
        None => bytes.utf8_chunks().fold(String::new(), |text, chunk| {
            text + chunk.valid() + &WINDOWS_1252.decode(chunk.invalid()).0
        }),
    };
    Source {
        is_guessed: encoding.is_none() && str::from_utf8(bytes).is_err(),
        has_false_backslash: continued_lines(bytes) > continued_lines(text.as_bytes()),
        text: with_plain_line_ends(text.trim_start_matches('\u{feff}')),
    }
}

/// Refuses a file in which the compiler may take the end of a comment for a backslash, and so miss
/// the next line. `is_copied` tells that the compiler gets [a copy](copy_for_the_compiler) of it.
pub fn check_line_ends(
    path: &Path,
    encoding: Option<&'static Encoding>,
    is_copied: bool,
) -> Result<()> {
    // A `#line` may name a file that does not exist.
    let Ok(source) = read(path, encoding) else {
        return Ok(());
    };
    let mut continued = source
        .text
        .lines()
        .filter_map(|line| line.strip_suffix('\\'));
    let path = path.display();
    ensure!(
        !(source.is_guessed && continued.any(|line| line.ends_with(|c: char| !c.is_ascii()))),
        "{path} is not UTF-8, and the compiler takes the end of a comment for a backslash, which \
         may hide codes: pass --encoding with a label such as shift_jis, gbk or latin1"
    );
    ensure!(
        is_copied || !source.has_false_backslash,
        "{path} has a line whose last character the compiler takes for a backslash, which may hide \
         the next line: save it as UTF-8, or import it directly"
    );
    Ok(())
}

/// The header as UTF-8, if the compiler would misread it as it is.
pub fn copy_for_the_compiler(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<Option<String>> {
    let source = read(path, encoding)?;
    let name = path.to_string_lossy().replace('\\', "\\\\");
    let copy = || {
        format!(
            "#line 1 \"{}\"\n{}\n",
            name.replace('"', "\\\""),
            source.text
        )
    };
    Ok(source.has_false_backslash.then(copy))
}

fn continued_lines(bytes: &[u8]) -> usize {
    let lines = bytes.split(|byte| b"\r\n".contains(byte));
    let continued = lines.filter(|line| line.trim_ascii_end().ends_with(b"\\"));
    continued.count()
}

fn with_plain_line_ends(text: &str) -> String {
    // A backslash continues its line even if spaces follow it.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::trim_end).collect::<Vec<_>>().join("\n")
}
