//! A table that is accepted obeys the rules of `domain!`, and is written with nothing lost.

#![no_main]

use std::collections::HashSet;

use libfuzzer_sys::fuzz_target;
use retcode::Kind;
use retcode_cli::{stored, table::Row};

const SAMPLE: &str = include_str!("../../tests/formats/v1/table.json");

/// Where to cut, how much, and what to put there.
type Edit<'a> = (u16, u8, &'a [u8]);

// Random bytes are seldom a table, so each input is also a list of edits to a sample.
fuzz_target!(|input: (Vec<Edit<'_>>, &[u8])| {
    let (edits, bytes) = input;
    check(bytes);

    let mut edited = SAMPLE.as_bytes().to_vec();
    for (start, len, new) in edits {
        let start = usize::from(start) % (edited.len() + 1);
        let end = edited.len().min(start + usize::from(len));
        edited.splice(start..end, new.iter().copied());
    }
    check(&edited);
});

fn check(bytes: &[u8]) {
    let Ok(table) = stored::parse(bytes) else {
        return;
    };
    let (mut codes, mut names) = (HashSet::new(), HashSet::new());
    for row in &table.codes {
        assert!(codes.insert(row.code));
        assert_ne!(row.kind, Kind::Unlisted);
        assert_eq!(row.kind == Kind::Success, table.success.contains(row.code));
    }
    for name in table.codes.iter().flat_map(Row::names) {
        assert!(names.insert(name));
        assert!(!name.as_bytes()[0].is_ascii_digit());
        assert!(name.bytes().all(|b| b == b'_' || b.is_ascii_alphanumeric()));
    }

    let written = stored::write(&table);
    assert_eq!(stored::parse(written.as_bytes()).unwrap(), table);
    let from_windows = format!("\u{feff}{}", written.replace('\n', "\r\n"));
    assert_eq!(stored::parse(from_windows.as_bytes()).unwrap(), table);
}
