//! Reads a header as it was saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{MAX_BYTES, MAX_MIB};

/// Refuses what would stall the compiler, or draw a flood of errors from it.
pub(super) fn check(path: &Path) -> Result<()> {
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

pub(super) fn read(path: &Path) -> Result<String> {
    check(path)?;
    Ok(decode(&fs::read(path)?))
}

/// The text of a header, with the line ends that a compiler sees as `\n`.
///
/// Compilers pass over any bytes in a comment, so one file may hold both UTF-8 and Latin-1.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &encoding_rs::WINDOWS_1252.decode(chunk.invalid()).0;
    }
    let text = text.trim_start_matches('\u{feff}');
    // A backslash continues its line even if spaces follow it.
    let lines: Vec<_> = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim_end)
        .collect();
    lines.join("\n")
}
