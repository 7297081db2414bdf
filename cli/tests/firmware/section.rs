//! The firmware's own tables.

use crate::image::elf;
use crate::{SECTION, run};

fn table(name: &str, row: &str) -> String {
    format!(r#"{{"name":"{name}","success":"0","codes":[{{"code":1,"name":"{row}"}}]}}"#)
}

fn with_tables(tables: &[String]) -> Vec<u8> {
    elf(&[(".retcode", tables.join("\0").as_bytes())])
}

#[test]
fn the_pinned_section_is_read_with_nothing_lost() {
    let firmware = elf(&[(".retcode", SECTION)]);
    for (domain, stored) in [
        (
            "acme-radio",
            include_str!("../../../tests/formats/v1/table.json"),
        ),
        (
            "acme-tls",
            include_str!("../../../tests/formats/v1/counting-table.json"),
        ),
        (
            "acme-link",
            include_str!("../../../tests/formats/v2/table.json"),
        ),
        (
            "acme-stream",
            include_str!("../../../tests/formats/v2/counting-table.json"),
        ),
    ] {
        let listed = run(
            &format!("list {domain} --json --elf fw"),
            &[("fw", &firmware)],
        );
        let read = |json: &str| retcode_decoder::Table::from_json(json.as_bytes()).unwrap();
        assert_eq!(read(&listed.answer()), read(stored));
    }
}

#[test]
fn lookup_and_decode_know_the_firmwares_domains() {
    let firmware = elf(&[(".retcode", SECTION)]);
    let files = [("fw", &firmware[..]), ("log", b"tx: acme-link:0x11102\n")];
    assert_eq!(
        run("decode log --elf fw", &files).answer(),
        "tx: LINK_REMOTE + ACME_ERR_CRC (acme-link:0x11102)\n"
    );
    let found = run("lookup TLS_ERR_BAD_KEY --elf fw", &files).answer();
    assert!(found.contains("acme-tls:-0x3e00"), "{found}");
}

#[test]
fn padding_and_a_second_copy_of_a_table_are_ignored() {
    let padded = [b"\0\0\0", SECTION, b"\0\0", SECTION].concat();
    let [plain, padded] = [SECTION, &padded].map(|section| elf(&[(".retcode", section)]));
    assert_eq!(
        run("list --elf fw", &[("fw", &padded)]).answer(),
        run("list --elf fw", &[("fw", &plain)]).answer()
    );
}

#[test]
fn a_table_file_comes_before_the_firmware_and_that_before_the_catalog() {
    let (firmware, file) = (
        with_tables(&[table("lwip", "IN_ELF")]),
        table("lwip", "IN_FILE"),
    );
    let files = [
        ("fw", &firmware[..]),
        ("json", file.as_bytes()),
        ("log", b"lwip:1"),
    ];
    assert_eq!(
        run("decode log --elf fw", &files).answer(),
        "IN_ELF (lwip:1)"
    );
    assert_eq!(
        run("decode log --elf fw --table json", &files).answer(),
        "IN_FILE (lwip:1)"
    );
}

#[test]
fn two_different_domains_of_one_name_need_a_table_file() {
    let firmware = with_tables(&[table("acme", "OLD"), table("acme", "NEW")]);
    let file = table("acme", "NEW");
    let files = [("fw", &firmware[..]), ("json", file.as_bytes())];
    run("list --elf fw", &files).assert_failed(2, "two different domains called `acme`");
    run("list --elf fw --table json", &files).answer();
}

#[test]
fn of_two_versions_of_a_domain_the_one_that_gained_rows_is_used() {
    let old = table("acme", "A");
    let new = old.replace("}]}", r#"},{"code":2,"name":"B"}],"version":"2"}"#);
    for tables in [[old.clone(), new.clone()], [new, old]] {
        let files = [("fw", &with_tables(&tables)[..]), ("log", b"acme:1 acme:2")];
        let decoded = run("decode log --elf fw", &files).answer();
        assert_eq!(decoded, "A (acme:1) B (acme:2)");
    }
}

#[test]
fn a_table_from_a_newer_library_is_refused() {
    let firmware = with_tables(&[table("acme", "A"), r#"{"format":3}"#.into()]);
    let outcome = run("list --elf fw", &[("fw", &firmware)]);
    outcome.assert_failed(2, "a table of its section `.retcode`");
    outcome.assert_failed(2, "install a newer retcode");
}
