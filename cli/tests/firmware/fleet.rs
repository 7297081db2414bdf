//! Several builds, entries, and the output for a back end.

use std::fs;

use retcode::__siblings::fault::{entry_of, fault_at};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::history::HISTORY;
use crate::image::firmware;
use crate::{run, run_in};

#[test]
fn a_folder_gives_each_firmware_in_it_and_notes_the_other_files() {
    let folder = TempDir::new().unwrap();
    let log = ["a.rs", "b.rs"].map(|file| format!("{}\n", fault_at("lwip", -1, file, 7)));
    let run = |arguments: &str| run_in(folder.path(), &format!("decode log {arguments}"));
    fs::create_dir(folder.path().join("builds")).unwrap();
    fs::write(folder.path().join("log"), log.concat()).unwrap();
    run("--elf builds").assert_failed(2, "holds no firmware");

    for (name, bytes) in [
        ("1", firmware(&["a.rs"])),
        ("2", firmware(&["b.rs"])),
        ("notes", "x".into()),
    ] {
        fs::write(folder.path().join("builds").join(name), bytes).unwrap();
    }
    let expected = "ERR_MEM (lwip:-1) at a.rs:7\nERR_MEM (lwip:-1) at b.rs:7\n";
    assert_eq!(run("--elf builds/1 --elf builds/2").answer(), expected);
    let outcome = run("--elf builds");
    assert_eq!(outcome.stdout, expected);
    assert!(
        outcome.stderr.contains("notes: it is not an ELF file"),
        "{outcome:?}"
    );
    run("--elf builds/notes").assert_failed(2, "not an ELF file");
}

#[test]
fn json_has_one_object_for_each_fault_with_what_is_known() {
    let fault = fault_at("lwip", -1, "a.rs", 7);
    let log = format!("noise {} more\n{fault}", entry_of(fault, 3, 2, 0x100));
    let files = [
        ("log", log.as_bytes()),
        ("fw", &firmware(&["a.rs"])),
        ("ram", HISTORY),
    ];
    let objects = |arguments| {
        Vec::from_iter(
            run(arguments, &files)
                .stdout
                .lines()
                .map(|line| line.parse::<Value>().unwrap()),
        )
    };

    let mut expected = json!({
        "domain": "lwip", "code": -1, "name": "ERR_MEM", "kind": "OutOfMemory", "file": "a.rs",
        "line": 7, "token": fault.to_string(),
    });
    let decoded = objects("decode log --json --elf fw");
    assert_eq!(decoded[1..], [expected.clone()]);
    (expected["count"], expected["start"], expected["build"]) = (3.into(), 2.into(), 0x100.into());
    assert_eq!(decoded[0], expected);

    let entries = objects("history ram --json --elf fw");
    assert_eq!(
        (entries.len(), &entries[1]["name"]),
        (3, &"ACME_ERR_CRC".into())
    );
}

#[test]
fn lookup_takes_the_bytes_of_a_fault() {
    let bytes = fault_at("littlefs", -28, "a.rs", 7).to_bytes();
    let hex = bytes.map(|byte| format!("{byte:02x}"));
    for query in [
        hex.concat(),
        hex.concat().to_uppercase(),
        hex.join(" "),
        format!("{bytes:x?}"),
        format!("0x{}", hex.join(",0x")),
    ] {
        let found = run(
            &format!("lookup {query} --elf fw"),
            &[("fw", &firmware(&["a.rs"]))],
        );
        assert!(found.answer().contains("littlefs:-28 at a.rs:7"), "{query}");
    }
}
