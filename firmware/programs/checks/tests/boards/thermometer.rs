//! The whole example: its faults must reach the host with their names, files and lines.

use std::fs;
use std::sync::LazyLock;

use crate::build::{Build, workspace};
use crate::host::{receive, retcode};

static BUILD: LazyLock<Build> = LazyLock::new(|| Build::new("thermometer", &[]));

/// Each entry of the history: its count, its error, its file, and some text of its line.
const HISTORY: [(u32, &str, &str, &str); 5] = [
    (3, "ACME_E_CHECKSUM (acme-sensor:-2)", SENSOR, ".here()"),
    (1, "APP_NO_SENSOR (thermometer:2)", MAIN, "record(measure("),
    (
        1,
        "APP_IMPLAUSIBLE (thermometer:3)",
        MAIN,
        "record(measure(",
    ),
    (
        1,
        "LFS_ERR_NOSPC (littlefs:-28)",
        FILE,
        "\"lfs_file_write\"",
    ),
    (1, "APP_PANIC (thermometer:1)", MAIN, "panic!("),
];
const SENSOR: &str = "sensor/src/lib.rs";
const MAIN: &str = "thermometer/src/main.rs";
const FILE: &str = "storage/src/file.rs";

/// Each entry's count and text, with the number of its line looked up in the source.
fn expected() -> [(u32, String); 5] {
    HISTORY.map(|(count, error, file, text)| {
        let source = fs::read_to_string(workspace().join(file)).unwrap();
        let line = source.lines().position(|line| line.contains(text)).unwrap() + 1;
        (count, format!("{error} at {file}:{line}"))
    })
}

#[test]
fn after_a_reset_it_sends_its_history() {
    let expected =
        expected().map(|(count, text)| format!("build 0x100, start 1: {count} x {text}"));
    for image in BUILD.images("thermometer") {
        let run = image.run();
        assert_eq!(run.status, Some(0), "{image}: {}", run.stderr);
        let tokens = receive(&run.stdout);
        let decoded = retcode(&["decode", "--elf", image.path()], tokens.as_bytes());
        assert_eq!(decoded.lines().collect::<Vec<_>>(), expected, "{image}");
    }
}

#[test]
fn its_rust_errors_keep_their_payloads_and_the_bus_error_crosses_c() {
    for image in BUILD.images("thermometer") {
        let console = image.run().stderr;
        let expected = "\nno answer from 0x48\nignoring 127 degrees\n";
        assert!(console.contains(expected), "{image}: {console}");
    }
}

#[test]
fn a_dump_of_its_ram_holds_the_same_history() {
    let expected = expected().map(|(count, text)| format!("1 0x100 {count} {text}"));
    for image in BUILD.images("thermometer") {
        let dump = image.dump_ram_at_reset();
        let dump = dump.to_str().unwrap();
        let printed = retcode(&["history", dump, "--elf", image.path()], &[]);
        let mut lines = printed.lines();
        // `memory.x` puts the history at the start of RAM, where no update can move it.
        let summary =
            "history at offset 0x0: 5 of 16 entries in use, 0 lost; latest start 1, build 0x100";
        assert_eq!(lines.next(), Some(summary), "{image}");
        // The width of the columns does not matter here.
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let entries: Vec<_> = lines.skip(1).map(words).collect();
        assert_eq!(entries, expected, "{image}");
    }
}

#[test]
fn its_tables_are_in_the_elf_and_not_in_flash() {
    let texts = [
        "acme-sensor",
        "ACME_E_CHECKSUM",
        "the reading was damaged",
        "APP_PANIC",
        "the firmware panicked",
    ];
    for image in BUILD.images("thermometer") {
        for text in texts {
            assert!(image.section_holds(".retcode", text), "{image}: {text}");
            assert!(!image.flash_holds(text), "{image}: {text}");
        }
    }
}

#[test]
fn only_here_keeps_a_path_out_of_flash() {
    for image in BUILD.images("thermometer") {
        assert!(!image.flash_holds(SENSOR), "{image}");
        assert!(image.flash_holds(FILE), "{image}");
    }
}
