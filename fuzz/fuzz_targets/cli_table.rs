//! A table that is accepted obeys the rules of `domain!`, is written with nothing lost, and reads
//! each code as the library does.

#![no_main]

use std::{collections::HashSet, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use retcode::{Domain, Kind};
use retcode_cli::domains::Domains;
use retcode_decoder::{Decoder, Row, Table};
use retcode_fuzz::{Check, Edit, Integer, Model, declared, edited, on_domain, pick};

/// The declared domains as the library stores them, which covers every field of both formats.
static SAMPLES: LazyLock<[String; 8]> =
    LazyLock::new(|| declared::tables().map(|table| serde_json::to_string(table).unwrap()));

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| {
    let tables = SAMPLES.iter().map(|json| Table::from_json(json.as_bytes()));
    domains(tables.map(Result::unwrap)).unwrap()
});

fn domains(tables: impl Iterator<Item = Table>) -> Option<Domains> {
    let mut decoder = Decoder::new();
    decoder.add_tables(tables).ok()?;
    Some(Domains::new(decoder))
}

fuzz_target!(|input: (u8, Integer, i32, Vec<Edit<'_>>, &[u8])| {
    let (choice, integer, code, edits, bytes) = input;
    on_domain(choice, &SameReading(integer));
    check(bytes, code);
    check(&edited(pick(&*SAMPLES, choice).as_bytes(), &edits), code);
});

struct SameReading(Integer);

impl Check for SameReading {
    fn run<D: Domain>(&self, model: &Model) {
        let code = self.0.value(model) as i32;
        let reading = DOMAINS.get(model.name).unwrap()[0].read(code);
        assert_eq!(reading.to_string(), model.text_of(code));
        assert_eq!(reading.kind(), model.kind_of(code), "{reading}");
    }
}

fn check(bytes: &[u8], code: i32) {
    let Ok(table) = Table::from_json(bytes) else {
        return;
    };
    let written = table.to_json();
    assert_eq!(Table::from_json(written.as_bytes()).unwrap(), table);
    let from_windows = format!("\u{feff}{}", written.replace('\n', "\r\n"));
    assert_eq!(Table::from_json(from_windows.as_bytes()).unwrap(), table);

    let mut names = HashSet::new();
    for name in table.codes.iter().flat_map(Row::names) {
        assert!(names.insert(name));
        assert!(!name.starts_with(|c: char| c.is_ascii_digit()));
        assert!(!name.contains(|c: char| c.is_ascii() && c != '_' && !c.is_alphanumeric()));
    }
    let mut taken = 0;
    for &mask in &table.masks {
        assert_eq!(mask.signum(), table.masks[0].signum());
        assert!(mask != 0 && mask.abs() & taken == 0 && mask.abs() < 1 << 32);
        taken |= mask.abs();
    }

    let (name, stands_alone) = (table.name.clone(), table.includes.is_empty());
    let others = DOMAINS.tables[..SAMPLES.len()]
        .iter()
        .filter(|other| !stands_alone && other.name != name);
    match domains(others.map(|other| Table::clone(other)).chain([table])) {
        Some(domains) => check_rows(&domains.get(&name).unwrap()[0], code),
        None => assert!(!stands_alone),
    }
}

/// Checks the rows, own and included, and that no reading loses a number or hides a failure.
fn check_rows(table: &retcode_decoder::Domain, code: i32) {
    let mut codes = HashSet::new();
    for row in table.rows() {
        assert!(codes.insert(row.code));
        assert_ne!(row.kind, Kind::Unlisted);
        assert!(!table.counts || row.code <= 0);
    }
    for code in codes.into_iter().chain([code]) {
        let reading = table.read(code);
        let is_success = reading.kind() == Kind::Success;
        assert_eq!(is_success, table.success.contains(code), "{reading}");
        assert!(
            reading
                .to_string()
                .ends_with(&format!(" ({})", table.token(code)))
        );
    }
}
