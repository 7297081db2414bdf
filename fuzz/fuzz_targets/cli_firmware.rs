//! The readers of an ELF file, of its section of tables and of a dump take any bytes. Nothing that
//! they accept can steer a terminal, or end a JSON string in a decoded log.

#![no_main]

#[expect(dead_code, reason = "the command's tests use more of it")]
#[path = "../../cli/tests/firmware/image.rs"]
mod image;

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use retcode::__siblings::fault::{fault_at, file_hash};
use retcode_cli::{domains::Domains, elf, fault::Resolver, history};
use retcode_fuzz::{Edit, edited};

const SECTION: &[u8] = include_bytes!("../../tests/formats/v2/section.bin");
const DUMP: &[u8] = include_bytes!("../../tests/formats/v1/history.bin");

/// A line in each of the forms in which debuggers write memory as text.
const TEXT_DUMP: &[u8] = b":020000042000DA\n:04000000030017FAE8\nS1070100030017FAE3\n\
    0x20000004 <F+4>:\t0x6b230001 0x69380002\n00000200 00000008\n";

static CATALOG: LazyLock<Domains> = LazyLock::new(|| Domains::new(Vec::new()).unwrap());

fuzz_target!(|input: (u8, i32, Vec<Edit<'_>>, &str)| {
    let (reader, code, edits, path) = input;
    let dwarf = image::Dwarf::new(image::RUST, &["src/main.rs", path]);
    match reader % 4 {
        0 => check_elf(&edited(&dwarf.elf(&[]), &edits), path),
        1 => check_section(&edited(SECTION, &edits), code),
        2 => check_dump(&edited(&DUMP.repeat(2), &edits)),
        _ => check_dump(&edited(TEXT_DUMP, &edits)),
    }
});

fn check_elf(bytes: &[u8], path: &str) {
    if let Ok(firmware) = elf::parse(bytes) {
        let hashes = [path, "src/main.rs"].map(|path| file_hash(path.as_bytes()));
        let paths = hashes
            .iter()
            .flat_map(|&hash| firmware.files.with_hash(hash));
        paths.for_each(assert_harmless);
    }
}

fn check_section(section: &[u8], code: i32) {
    let Ok(tables) = elf::tables(section) else {
        return;
    };
    let names: Vec<_> = tables.iter().map(|table| table.name.clone()).collect();
    let Ok(domains) = Domains::new(tables) else {
        return;
    };
    let mut resolver = Resolver::new(&domains);
    for name in names {
        let table = domains.get(&name).unwrap();
        for code in table.rows().map(|row| row.code).chain([code]) {
            let text = resolver.text(fault_at(&name, code, "main.rs", 7)).unwrap();
            assert!(
                text.contains(&table.token(code)) && text.ends_with("/7"),
                "{text}"
            );
            assert_harmless(&text);
        }
    }
}

fn check_dump(dump: &[u8]) {
    let text = history::text(dump, &mut Resolver::new(&CATALOG));
    assert!(text.is_some() || !dump.windows(DUMP.len()).any(|bytes| bytes == DUMP));
    text.unwrap_or_default().lines().for_each(assert_harmless);
}

fn assert_harmless(text: &str) {
    let is_harmful = |c: char| c.is_control() || matches!(c, '"' | '\\' | '\u{202e}');
    assert!(!text.contains(is_harmful), "{text:?}");
}
