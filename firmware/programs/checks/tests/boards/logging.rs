//! What reaches the host through defmt and `Display`, and what that leaves in flash.

use std::sync::LazyLock;

use crate::build::{Build, NO_TEXT};
use crate::expected::{vendor_names, without_location};
use crate::image::{Image, MICROBIT};

static WITH_TEXT: LazyLock<Build> = LazyLock::new(|| Build::new("logging", &[]));
static WITHOUT_TEXT: LazyLock<Build> =
    LazyLock::new(|| Build::for_boards(MICROBIT, "logging", NO_TEXT));

/// The text of codes that are not rows of a vendor's table, `byte` or `many`.
const CODES: &[&str] = &[
    "success (littlefs:7)",
    "success (littlefs:2147483647)",
    "unlisted code (littlefs:-1)",
    "unlisted code (littlefs:-2147483648)",
    "unlisted code (stm32-hal:0x4)",
    "unlisted code (stm32-hal:0xffffffff)",
    "SINGLE_ERR_ONLY (single:-0x3e00)",
    "success (single:0x1)",
    "unlisted code (single:0x0)",
    "unlisted code (single:0x3e00)",
    "unlisted code (single:-0x80000000)",
    "success (many:0)",
    "unlisted code (many:-258)",
    "unlisted code (byte:-257)",
    "unlisted code (gated:1)",
    "GATED_ERR_ON (gated:2)",
    "GATED_ERR_PLAIN (gated:3)",
    "MARKED_OK (marked:0x0)",
    "MARKED_ERR_OLD (marked:0x1)",
    "unlisted code (marked:0x2)",
    "MARKED_ERR_NEW (marked:0x80100001)",
    "FLAG_BUS (flags:0x1)",
    "unlisted code (flags:0x2)",
    "FLAG_BUS + ? (flags:0x3)",
    "FLAG_BUS + FLAG_ACK (flags:0x5)",
    "FLAG_BUS + FLAG_ACK + ? (flags:0xd)",
    "SUM_HIGH + SUM_LOW (sum:-0x21e0)",
    "SUM_HIGH + ? (sum:-0x21e1)",
    "SUM_HIGH + SUM_LOW + ? (sum:-0xa1e0)",
    "unlisted code (sum:0x21e0)",
    "STACK_OWN (stack:17)",
    "LFS_ERR_NOSPC (stack:-28)",
    "unlisted code (stack:256)",
    "MARKED_ERR_OLD (stack:257)",
    "FLAG_ACK (stack:516)",
    "unlisted code (stack:517)",
];

const REPORTS: &[&str] = &[
    "LFS_ERR_NOSPC (littlefs:-28) (the location was lost)",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _: block 7",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _: /logs/gr...",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _: ...",
    "LFS_ERR_NOSPC (littlefs:-28) at _: {=u8} {} %d",
    "subset: LFS_ERR_NOSPC (littlefs:-28) at _",
    "subset: LFS_ERR_NOSPC (littlefs:-28) at _: bloc...",
    "mount: unlisted code (littlefs:-1234) at _",
    "handshake: SINGLE_ERR_ONLY (single:-0x3e00) at _",
    "legacy: MARKED_ERR_OLD (marked:0x1) at _",
    "erase: HAL_TIMEOUT (stm32-hal:0x3) at _: sector 2",
    "subset: LFS_ERR_NOSPC (littlefs:-28) at _",
    "sec...",
];

/// What each name of the programs' domains starts with.
const PREFIXES: [&str; 10] = [
    "LFS_ERR", "HAL_", "SINGLE_", "BYTE_", "MANY_", "GATED_", "MARKED_", "FLAG_", "SUM_", "STACK_",
];

/// One value, as the program `compare` logs it.
struct Record {
    type_name: String,
    defmt: String,
    display: String,
}

fn records(image: &Image) -> Vec<Record> {
    let record = |message: &String| {
        let fields: Vec<_> = message.split('|').map(str::to_owned).collect();
        let [type_name, defmt, display] = fields.try_into().unwrap();
        Record {
            type_name,
            defmt,
            display,
        }
    };
    image.log().iter().map(record).collect()
}

fn expected_codes() -> Vec<String> {
    let mut texts: Vec<_> = CODES.iter().map(|text| text.to_string()).collect();
    for (code, name) in vendor_names("littlefs") {
        texts.push(format!("{name} (littlefs:{code})"));
    }
    for (code, name) in vendor_names("stm32-hal") {
        texts.push(format!("{name} (stm32-hal:{code:#x})"));
    }
    texts.extend((1..=256).map(|n| format!("BYTE_ERR_{n} (byte:-{n})")));
    texts.extend((1..=257).map(|n| format!("MANY_ERR_{n} (many:-{n})")));
    texts
}

/// `call: NAME (domain:1) at ...` becomes `call: domain:1 at ...`.
fn without_name(text: &str) -> String {
    let Some((before, after)) = text.split_once(" (") else {
        return text.to_owned();
    };
    let call = before.find(": ").map_or("", |end| &before[..end + 2]);
    format!("{call}{}", after.replacen(')', "", 1))
}

fn names_in_flash(image: &Image) -> Vec<&'static str> {
    let mut prefixes = PREFIXES.to_vec();
    prefixes.retain(|prefix| image.flash_holds(prefix));
    prefixes
}

#[test]
fn defmt_and_display_give_the_expected_text() {
    for image in WITH_TEXT.images("compare") {
        let records = records(image);
        for record in &records {
            assert_eq!(
                record.defmt, record.display,
                "{image}: {}",
                record.type_name
            );
        }

        for text in expected_codes() {
            let is_success = text.starts_with("success") || text.contains("_OK ");
            for type_name in ["Status", "Error", "AnyError"] {
                let logged = records
                    .iter()
                    .any(|r| r.type_name == type_name && r.defmt == text);
                let expected = type_name == "Status" || !is_success;
                assert_eq!(logged, expected, "{image}: {type_name} {text}");
            }
        }

        let reports = records
            .iter()
            .skip_while(|record| record.type_name != "Report");
        let reports: Vec<_> = reports
            .map(|record| without_location(&record.defmt))
            .collect();
        assert_eq!(reports, REPORTS, "{image}");
    }
}

#[test]
fn without_text_defmt_keeps_the_names_and_display_drops_them() {
    let pairs = WITH_TEXT.images("compare").into_iter();
    for (full, bare) in pairs.zip(WITHOUT_TEXT.images("compare")) {
        let (full_records, bare_records) = (records(full), records(bare));
        assert_eq!(full_records.len(), bare_records.len(), "{bare}");

        for (named, record) in full_records.iter().zip(&bare_records) {
            assert_eq!(record.display, without_name(&named.display), "{bare}");
            assert_eq!(record.defmt, named.display, "{bare}: {}", record.type_name);
        }
    }
}

#[test]
fn display_puts_names_in_flash_unless_text_is_off() {
    for image in WITH_TEXT.images("compare") {
        assert_eq!(names_in_flash(image), PREFIXES, "{image}");
    }
    for image in WITHOUT_TEXT.images("compare") {
        assert_eq!(names_in_flash(image), [""; 0], "{image}");
    }
}

#[test]
fn status_and_error_are_logged_by_name_with_none_in_flash() {
    let texts = [
        "LFS_ERR_NOSPC (littlefs:-28)",
        "SINGLE_ERR_ONLY (single:-0x3e00)",
        "MANY_ERR_257 (many:-257)",
        "MARKED_ERR_OLD (marked:0x1)",
        "LFS_ERR_NOSPC (stack:-28)",
        "FLAG_BUS + FLAG_ACK + ? (flags:0x15)",
    ];
    for build in [&WITH_TEXT, &WITHOUT_TEXT] {
        for image in build.images("interned") {
            assert_eq!(image.log(), texts.map(|text| [text; 2]).concat(), "{image}");
            assert_eq!(names_in_flash(image), [""; 0], "{image}");
        }
    }
}

#[test]
fn unwrap_prints_the_number_with_or_without_the_name() {
    for (build, text, names) in [
        (&WITH_TEXT, "LFS_ERR_NOSPC (littlefs:-28)", &["LFS_ERR"][..]),
        (&WITHOUT_TEXT, "littlefs:-28", &[]),
    ] {
        for image in build.images("unwrap") {
            let run = image.run();
            let message = format!("on an `Err` value: {text}\n");
            assert!(run.stderr.ends_with(&message), "{image}: {}", run.stderr);
            assert_eq!(run.status, Some(101), "{image}");
            assert_eq!(names_in_flash(image), names, "{image}");
        }
    }
}

/// What the program `hints` logs, as `Display` prints it.
const SAMPLES: &[&str] = &[
    "LFS_ERR_NOSPC (littlefs:-28)",
    "success (littlefs:17)",
    "LFS_ERR_NOSPC (littlefs:-28)",
    "unlisted code (littlefs:-1234)",
    "HAL_TIMEOUT (stm32-hal:0x3)",
    "SINGLE_ERR_ONLY (single:-0x3e00)",
    "MARKED_ERR_OLD (marked:0x1)",
    "LFS_ERR_NOSPC (littlefs:-28)",
    "unlisted code (littlefs:-1234)",
    "HAL_TIMEOUT (stm32-hal:0x3)",
    "SINGLE_ERR_ONLY (single:-0x3e00)",
    "LFS_ERR_NOSPC (stack:-28)",
    "SUM_HIGH + SUM_LOW (sum:-0x21e0)",
    "FLAG_BUS + FLAG_ACK + ? (flags:0x15)",
    "LFS_ERR_NOSPC (stack:-28)",
    "SUM_HIGH + SUM_LOW (sum:-0x21e0)",
    "FLAG_BUS + FLAG_ACK + ? (flags:0x15)",
    "fault(030201/-28@00000a/77)",
    "fault(000001/17@0c0b0a/?)",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _: block 12...",
    "write: LFS_ERR_NOSPC (littlefs:-28) at _: block 12...",
    "block 12...",
    "sync: LFS_ERR_NOSPC (littlefs:-28) at _",
];

#[test]
fn no_hint_changes_the_text() {
    let bare = WITHOUT_TEXT.images("hints")[0];
    for full in WITH_TEXT.images("hints") {
        let texts: Vec<_> = full.log().into_iter().step_by(4).collect();
        let unlocated: Vec<_> = texts.iter().map(|text| without_location(text)).collect();
        assert_eq!(unlocated, SAMPLES, "{full}");

        // defmt has the names even where `Display` has none.
        for image in [full, bare] {
            let log = image.log();
            assert_eq!(log.len(), 4 * texts.len(), "{image}");
            for (text, messages) in texts.iter().zip(log.chunks(4)) {
                let holder = format!("Holder {{ field: {text} }}");
                assert_eq!(messages[1], [text.as_str(); 7].join("|"), "{image}");
                assert_eq!(messages[2], [holder.as_str(); 2].join("|"), "{image}");
                let unwrapped = messages[3].split_once("\nerror: ").unwrap().1;
                assert_eq!(unwrapped, format!("`{text}`"), "{image}");
            }
        }
    }
}
