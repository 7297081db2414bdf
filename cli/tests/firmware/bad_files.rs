//! What `--elf` says of a file that it cannot use.

use std::fs::File;

use retcode_decoder::Decoder;
use tempfile::TempDir;

use crate::image::{C, Dwarf, RUST, elf, firmware};
use crate::{run, run_in};

#[track_caller]
fn assert_refused(bytes: &[u8], words: &str) {
    let outcome = run("list --elf fw", &[("fw", bytes)]);
    outcome.assert_failed(2, "cannot read the firmware fw");
    outcome.assert_failed(2, words);
}

#[test]
fn a_file_of_another_kind_is_named() {
    for other in [&b""[..], b":020000040800F2\n", b"UF2\nWQ]\x9e", b"MZ\x90\0"] {
        assert_refused(other, "not an ELF file");
    }
    let mut object = firmware(&[]);
    object[16] = 1;
    assert_refused(&object, "give the linked program");

    let swapped = run("list --table fw", &[("fw", &firmware(&[]))]);
    swapped.assert_failed(2, "give it with `--elf`");
    run("list --elf absent", &[]).assert_failed(2, "cannot read the firmware absent");
}

#[test]
fn a_file_with_nothing_to_offer_says_how_to_build_one() {
    assert_refused(&elf(&[(".text", b"\xfe\xe7")]), "it is stripped");
    assert_refused(&elf(&[]), "debug = \"line-tables-only\"");
    assert_refused(&Dwarf::new(C, &["main.c"]).elf(b""), "about no Rust code");
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    let whole = firmware(&["src/main.rs"]);
    for len in 4..whole.len() {
        let message = Decoder::new()
            .add_elf(&whole[..len])
            .unwrap_err()
            .to_string();
        assert!(message.contains("cut off"), "{len}: {message}");
    }
}

#[test]
fn damaged_debug_information_is_named() {
    let mut dwarf = Dwarf::new(RUST, &["src/main.rs"]);
    dwarf.line.truncate(12);
    assert_refused(&dwarf.elf(b""), "its debug information is damaged");
}

#[test]
fn debug_information_cannot_have_one_list_read_without_end() {
    let mut dwarf = Dwarf::new(RUST, &["src/main.rs"; 5000]);
    dwarf.info = dwarf.info.repeat(5000);
    assert_refused(&dwarf.elf(b""), "repeats itself");
}

#[test]
fn a_section_cannot_unpack_to_any_size() {
    // This is GNU's form of a compressed section, which claims 2 GiB here.
    let packed = elf(&[(".zdebug_info", b"ZLIB\0\0\0\0\x80\0\0\0")]);
    assert_refused(&packed, "unpacks to over 1024 MiB");
}

#[test]
fn a_huge_file_is_refused() {
    let directory = TempDir::new().unwrap();
    let huge = File::create(directory.path().join("huge")).unwrap();
    huge.set_len((1 << 30) + 1).unwrap();
    for arguments in ["list --elf huge", "history huge"] {
        run_in(directory.path(), arguments).assert_failed(2, "over 1024 MiB");
    }
}
