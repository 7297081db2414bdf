//! The readers of an ELF file, of its section of tables and of a dump take any bytes. Nothing that
//! they accept can steer a terminal, or end a JSON string in a decoded log.

#![no_main]

#[expect(dead_code, reason = "the command's tests use more of it")]
#[path = "../../cli/tests/firmware/image.rs"]
mod image;

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use retcode::__siblings::fault::fault_at;
use retcode_decoder::{Decoder, find_histories};
use retcode_fuzz::{Edit, edited};

const SECTION: &[u8] = include_bytes!("../../tests/formats/v2/section.bin");
const DUMP: &[u8] = include_bytes!("../../tests/formats/v1/history.bin");

/// A line in each of the forms in which debuggers write memory as text.
const TEXT_DUMP: &[u8] = b":020000042000DA\n:04000000030017FAE8\nS1070100030017FAE3\n\
    0x20000004 <F+4>:\t0x6b230001 0x69380002\n00000200 00000008\n";

static CATALOG: LazyLock<Decoder> = LazyLock::new(Decoder::new);

fuzz_target!(|input: (u8, i32, Vec<Edit<'_>>, &str)| {
    let (reader, code, edits, path) = input;
    let dwarf = image::Dwarf::new(image::RUST, &["src/main.rs", path]);
    match reader % 4 {
        0 => check_elf(&edited(&dwarf.elf(&[]), &edits), path, code),
        1 => check_elf(&dwarf.elf(&edited(SECTION, &edits)), path, code),
        2 => check_dump(&edited(&DUMP.repeat(2), &edits)),
        _ => check_dump(&edited(TEXT_DUMP, &edits)),
    }
});

fn check_elf(bytes: &[u8], path: &str, code: i32) {
    let mut decoder = Decoder::new();
    if decoder.add_elf(bytes).is_err() {
        return;
    }
    assert_harmless(&decoder.fault(fault_at("lwip", code, path, 7)).to_string());
    for domain in decoder.domains().filter(|domain| !domain.is_in_catalog()) {
        for code in domain.rows().map(|row| row.code).chain([code]) {
            let text = decoder
                .fault(fault_at(&domain.name, code, "src/main.rs", 7))
                .to_string();
            assert!(text.contains(&domain.token(code)), "{text}");
            assert_harmless(&text);
        }
    }
}

fn check_dump(dump: &[u8]) {
    let found = find_histories(dump);
    assert!(found.is_ok() || !dump.windows(DUMP.len()).any(|bytes| bytes == DUMP));
    for entry in found
        .into_iter()
        .flatten()
        .flat_map(|history| history.entries)
    {
        assert_harmless(&CATALOG.entry(entry).to_string());
    }
}

fn assert_harmless(text: &str) {
    let is_harmful = |c: char| c.is_control() || matches!(c, '"' | '\\' | '\u{202e}');
    assert!(!text.contains(is_harmful), "{text:?}");
}
