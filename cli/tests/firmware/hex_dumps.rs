//! `retcode history`, on dumps that debuggers write as text.

use crate::history::{HISTORY, history, noise, whole_at};
use crate::{image::firmware, run};

/// The history lies across 0x2001_0000, where Intel HEX needs a new upper half for its addresses.
const START: usize = 0x2000_ffc0;
const FOUND: &str = "address 0x2000ffe4";

fn memory() -> Vec<u8> {
    [&noise(36), HISTORY, &noise(24)].concat()
}

/// The memory as numbers of `width` bytes, 16 bytes to a line. In `layout`, `@` stands for a line's
/// address and `#` for its numbers, each of which follows `before`.
fn listing(layout: &str, before: &str, width: usize) -> String {
    let number = |bytes: &[u8]| {
        let digits = bytes.iter().rev().map(|byte| format!("{byte:02x}"));
        before.to_owned() + &digits.collect::<String>()
    };
    let line = |(bytes, address): (&[u8], usize)| {
        let numbers: String = bytes.chunks(width).map(number).collect();
        let line = layout.replace('@', &format!("{address:08x}"));
        line.replace('#', &numbers)
    };
    let addresses = (START..).step_by(16);
    memory().chunks(16).zip(addresses).map(line).collect()
}

#[test]
fn the_listing_of_each_debugger_is_read() {
    for width in [1, 2, 4, 8] {
        for (tool, layout, before) in [
            ("probe-rs", "@:#\n", " "),
            ("GDB", "0x@:#\n", "\t0x"),
            ("GDB", "0x@ <<app::A as app::B>::FAULTS+16>:#\n", "\t0x"),
            ("QEMU", "00000000@:#\r\n", " 0x"),
            ("OpenOCD", "0x@:# \n", " "),
            ("J-Link", "@ =# \r\n", " "),
            ("pyOCD", "@: #    |..#k 12 34.....|\n", " "),
            ("STM32CubeProgrammer", "0x@ :#\r\n", " "),
        ] {
            let dump = listing(layout, before, width);
            for dump in [dump.to_uppercase(), dump] {
                assert_eq!(history(dump.as_bytes()).answer(), whole_at(FOUND), "{tool}");
            }
        }
    }
}

#[test]
fn numbers_without_addresses_are_read() {
    for layout in ["#", "#\n"] {
        let dump = listing(layout, " ", 4);
        assert_eq!(history(dump.as_bytes()).answer(), whole_at("offset 0x24"));
    }
}

#[test]
fn the_rest_of_a_debugging_session_is_skipped() {
    let lines = listing("0x@:#\n--Type <RET> for more--\n\n", "\t0x", 4);
    let dump = format!("Größe: 12\n0x10:\t0x00\n(gdb) x/40wx 0x2000ffc0\n{lines}(gdb) quit\n");
    assert_eq!(history(dump.as_bytes()).answer(), whole_at(FOUND));
}

#[test]
fn a_listing_saved_on_windows_reads_the_same() {
    let marked = format!("\u{feff}{}", listing("@:#\r\n", " ", 4));
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for dump in [utf_16, marked.into_bytes()] {
        assert_eq!(history(&dump).answer(), whole_at(FOUND));
    }
}

#[test]
fn a_missing_line_is_not_passed_over() {
    let dump = listing("@:#\n", " ", 4);
    let kept = dump.lines().filter(|line| !line.starts_with("20010030:"));
    let dump: String = kept.map(|line| format!("{line}\n")).collect();
    let text = history(dump.as_bytes()).answer();
    assert!(text.contains("2 of 3 entries"), "{text}");
    assert!(text.contains("lacks 16 bytes"), "{text}");
}

/// GDB writes these two formats with the same library as objcopy.
#[cfg(target_os = "linux")]
#[test]
fn the_records_that_objcopy_writes_are_read() {
    use std::{fs, process::Command};

    let directory = tempfile::TempDir::new().unwrap();
    fs::write(directory.path().join("ram"), memory()).unwrap();
    // Each of these addresses needs another type of record.
    for start in [0x100, 0x1_ffc0, START] {
        for format in ["ihex", "srec"] {
            let mut objcopy = Command::new("objcopy");
            objcopy.current_dir(&directory);
            objcopy.args(["-I", "binary", "-O", format, "ram", "records"]);
            objcopy.arg(format!("--change-addresses={start}"));
            assert!(objcopy.status().unwrap().success());

            let records = fs::read_to_string(directory.path().join("records")).unwrap();
            let found = format!("address {:#x}", start + 36);
            assert_eq!(history(records.as_bytes()).answer(), whole_at(&found));

            // This changes a byte in the last entry, and leaves the record's checksum as it was.
            let damaged = records.replace("E255FEFF", "E255FEFE");
            let text = history(damaged.as_bytes()).answer();
            assert!(text.contains("the dump lacks"), "{text}");
        }
    }
}

/// This dump was computed from docs/formats.md, and not by the library. The manual shows it.
#[test]
fn a_history_that_follows_the_specification_is_read() {
    let firmware = firmware(&["src/storage.rs", "radio/src/lib.rs"]);
    let files = [("ram", &include_bytes!("ram.dump")[..]), ("fw", &firmware)];
    assert_eq!(
        run("history ram --elf fw", &files).answer(),
        "history at address 0x20000000: 2 of 4 entries in use, 0 lost; latest start 2, build 0x200
start  build       count  fault
    1  0x100           3  LFS_ERR_NOSPC (littlefs:-28) at src/storage.rs:77
    2  0x200           1  ACME_ERR_CRC (acme-radio:0x102) at radio/src/lib.rs:40
"
    );
}
