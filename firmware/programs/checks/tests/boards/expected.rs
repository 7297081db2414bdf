//! What helps to write down the text that a program should print.

use std::collections::BTreeMap;
use std::fs;

use crate::build::workspace;

/// Each code's name, from the vendor's own table.
pub fn vendor_names(domain: &str) -> BTreeMap<i32, String> {
    let path = workspace().join(format!("../../tests/vendor/{domain}.tsv"));
    let table = fs::read_to_string(path).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split_once('\t').unwrap())
        .map(|(code, name)| (code.parse().unwrap(), name.to_owned()))
        .collect()
}

/// A report's text with its file and line replaced by `_`, as any edit moves them.
pub fn without_location(text: &str) -> String {
    let Some((before, after)) = text.split_once(" at ") else {
        return text.to_owned();
    };
    let (_file, rest) = after.split_once(".rs:").unwrap();
    let reason = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    assert_ne!(reason, rest, "no line in {text:?}");
    format!("{before} at _{reason}")
}
