//! `retcode lookup`. The expected names and numbers are the vendors'.

mod lines;
mod score;

use retcode::__siblings::fault::fault_at;
use serde_json::json;

use crate::{RADIO, Scratch, TLS, answer, assert_fails, json, run};

/// Each match as `domain NAME`, with a `-` before a negated one.
#[track_caller]
fn found(query: &[&str]) -> Vec<String> {
    let matches = json(&[&["lookup"], query].concat());
    let matches = matches.as_array().unwrap().iter().map(|found| {
        let sign = if found["negated"] == true { "-" } else { "" };
        format!("{sign}{} {}", found["domain"], found["name"]).replace('"', "")
    });
    matches.collect()
}

#[test]
fn a_number_is_read_however_it_was_printed() {
    #[rustfmt::skip]
    let spellings = [
        "-5", "-0x5", "-0X05", "0xFFFFFFFB", "0xfffffffb", "4294967291", "0xFFFFFFFFFFFFFFFB",
        "18446744073709551611", "fffffffb", "FFFFFFFFFFFFFFFB", "0xFFFF_FFFB", "4294967291UL",
        " -5\r\n", "\u{feff}-5", "(-5)", "-5,", "-5.", "\u{2212}5", "\x1b[31m-5\x1b[0m",
    ];
    let expected = found(&["-5"]);
    assert!(expected.contains(&"opencl CL_OUT_OF_RESOURCES".into()));
    assert!(expected.contains(&"littlefs LFS_ERR_IO".into()));
    for spelling in spellings {
        assert_eq!(found(&[spelling]), expected, "{spelling:?}");
    }
}

#[test]
fn flags_work_on_either_side_of_a_negative_number() {
    let expected = ["acme-tls TLS_ERR_BAD_KEY"];
    assert_eq!(found(&["-0x3e00", "--table", TLS])[..1], expected);
    assert_eq!(
        found(&["--table", TLS, "-0x3e00", "--domain=acme-tls"]),
        expected
    );
    assert!(answer(&["lookup", "--table", TLS, "--", "-0x3e00"]).contains("TLS_ERR_BAD_KEY"));
    assert!(answer(&["lookup", "-5", "-h"]).contains("Usage"));
}

#[test]
fn negated_matches_come_last_and_are_labelled() {
    assert_eq!(
        found(&["-4", "-5", "--domain", "vulkan"]),
        [
            "vulkan VK_ERROR_DEVICE_LOST",
            "vulkan VK_ERROR_MEMORY_MAP_FAILED",
            "-vulkan VK_EVENT_RESET",
            "-vulkan VK_INCOMPLETE",
        ]
    );
    assert_eq!(found(&["esp-idf:-0x102"]), ["-esp-idf ESP_ERR_INVALID_ARG"]);
    assert!(answer(&["lookup", "-258"]).contains(" esp-idf:0x102 (negated) "));
    assert!(!answer(&["lookup", "esp-idf:258"]).contains("negated"));
}

#[test]
fn no_row_is_given_twice() {
    assert_eq!(found(&["0", "--domain", "opencl"]), ["opencl CL_SUCCESS"]);
    assert_eq!(
        found(&["5", "-5", "VK_INCOMPLETE", "--domain", "vulkan"]),
        ["vulkan VK_INCOMPLETE", "vulkan VK_ERROR_MEMORY_MAP_FAILED"]
    );
}

#[test]
fn a_name_or_a_whole_error_finds_its_row_alone() {
    for query in [
        "vulkan:-4",
        "VULKAN:0xFFFFFFFC",
        "vk_error_device_lost",
        "vulkan:VK_ERROR_DEVICE_LOST",
        "VK_ERROR_DEVICE_LOST (vulkan:-4)",
        "unlisted code (vulkan:-4)",
        "VK_ERROR_DEVICE_LOST (vulkan:-4): the device is lost",
        "vkQueueSubmit: VK_ERROR_DEVICE_LOST (vulkan:-4) at src/gpu.rs:12: queue 3\n  docs: https://example.com",
        "[12:30:05] error:vulkan:-4 at kernel.hip:101, tries:3",
        "vkQueueSubmit failed with VK_ERROR_DEVICE_LOST.",
    ] {
        assert_eq!(
            found(&[query]),
            ["vulkan VK_ERROR_DEVICE_LOST"],
            "{query:?}"
        );
    }
}

#[test]
fn aliases_and_signed_names_are_names() {
    let in_linux = |query: &[&str]| found(&[query, &["--domain", "Errno_Linux"]].concat());
    assert_eq!(in_linux(&["ewouldblock"]), ["errno-linux EAGAIN"]);
    assert_eq!(in_linux(&["-EPROTO"]), ["errno-linux EPROTO"]);
    assert_eq!(
        in_linux(&["eio", "e2big"]),
        ["errno-linux EIO", "errno-linux E2BIG"]
    );
}

#[test]
fn words_are_found_in_names_and_descriptions() {
    let in_description = found(&["USE", "channel", "--table", RADIO, "--domain", "acme-radio"]);
    assert_eq!(in_description, ["acme-radio ACME_ERR_BUSY"]);
    assert!(found(&["nospc"]).contains(&"littlefs LFS_ERR_NOSPC".into()));
    assert_eq!(found(&["out", "of", "memory"]), found(&["Out of memory"]));
    assert_eq!(
        found(&["out of memory", "--domain", "hip"])[0],
        "hip hipErrorOutOfMemory"
    );
}

#[test]
fn a_match_has_all_its_fields() {
    let description = "the channel is in use: wait 50 µs after \"clear\"";
    let arguments = ["lookup", "acme_ebusy", "--table", RADIO];
    assert_eq!(
        json(&arguments),
        json!([{
            "domain": "acme-radio", "code": 0x8010_0001_u32.cast_signed(), "name": "ACME_ERR_BUSY",
            "aliases": ["ACME_EBUSY"], "kind": "Busy", "description": description, "negated": false,
        }])
    );
    assert_eq!(
        answer(&arguments),
        format!("ACME_ERR_BUSY | ACME_EBUSY  acme-radio:0x80100001  Busy  {description}\n")
    );
}

#[test]
fn a_sum_is_followed_by_its_parts() {
    let (high, low) = (
        "MBEDTLS_ERR_X509_INVALID_FORMAT",
        "MBEDTLS_ERR_ASN1_OUT_OF_DATA",
    );
    let matches = json(&["lookup", "mbedtls-3:-0x21e0"]);
    let brief = |found: &serde_json::Value| json!([found["name"], found["code"], found["part_of"]]);
    assert_eq!(
        matches
            .as_array()
            .unwrap()
            .iter()
            .map(brief)
            .collect::<Vec<_>>(),
        [
            json!([format!("{high} + {low}"), -0x21e0, null]),
            json!([high, -0x2180, -0x21e0]),
            json!([low, -0x60, -0x21e0]),
        ]
    );
    assert!(answer(&["lookup", "-0x21e0"]).contains(&format!("\n  {low} ")));
    // Bits are left over, so only a query that names the domain finds it.
    assert_eq!(
        found(&["sqlite:25354"]),
        ["sqlite SQLITE_IOERR + ?", "sqlite SQLITE_IOERR"]
    );
    assert!(!found(&["25354"]).contains(&"sqlite SQLITE_IOERR + ?".into()));
}

#[test]
fn an_included_code_is_found_and_listed() {
    assert_eq!(found(&["ffmpeg:-2"]), ["ffmpeg ENOENT"]);
    assert_eq!(found(&["ffmpeg:ENOENT"]), ["ffmpeg ENOENT"]);
    let list = answer(&["list", "nimble"]);
    assert!(list.contains("includes: bluetooth-att at 0x100, bluetooth-hci at 0x200"));
    assert!(list.contains(" nimble:574 "));
}

#[test]
fn a_fault_finds_its_row_alone() {
    let fault = fault_at("littlefs", -28, "src/log.rs", 77).to_string();
    for query in [
        &[&*fault][..],
        &[&format!("E (5) save: {fault}")],
        &["E", "(5)", "save:", &fault],
    ] {
        let output = run(&[&["lookup"], query].concat(), b"");
        let rows = String::from_utf8(output.stdout).unwrap();
        assert!(
            rows.starts_with("LFS_ERR_NOSPC ") && rows.lines().count() == 1,
            "{rows}"
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains("--elf FIRMWARE"));
    }
    let own = fault_at("acme-radio", 0x102, "src/log.rs", 77).to_string();
    assert_fails(&["lookup", &own], 1, "--table FILE");
    let output = run(&["lookup", &own, "--table", RADIO], b"");
    assert!(output.stdout.starts_with(b"ACME_ERR_CRC "));
}

#[test]
fn a_description_cannot_reorder_what_a_terminal_shows() {
    let table = Scratch::new(
        r#"{"name": "acme", "success": "0", "version": "1\u202e2",
            "codes": [{"code": 1, "name": "A", "description": "a\u202eb\u2066c"}]}"#,
    );
    for command in [["list", "acme"], ["lookup", "acme:1"]] {
        let text = answer(&[&command[..], &["--table", table.path()]].concat());
        assert!(text.is_ascii() && text.ends_with("a b c\n"), "{text:?}");
    }
}

#[test]
fn no_match_is_status_1() {
    assert_fails(&["lookup", "123456789"], 1, "no match for 123456789");
    assert_fails(&["lookup", "-2147483648"], 1, "no match for -2147483648");
    assert_fails(&["lookup", "frobnicate"], 1, "no match for \"frobnicate\"");
    assert_fails(
        &["lookup", "unlisted code (opencl:-9999)"],
        1,
        "retcode list opencl",
    );
    assert_fails(&["lookup", "success (littlefs:7)"], 1, "it is a success");
    assert_fails(
        &["lookup", "opencl:-5", "--domain", "hip"],
        1,
        "another domain",
    );

    let output = run(&["lookup", "123456789", "--json"], b"");
    assert_eq!(
        (output.status.code(), &*output.stdout),
        (Some(1), &b"[]\n"[..])
    );
}

#[test]
fn a_miss_beside_an_answer_is_reported() {
    let output = run(&["lookup", "EIO", "EBOGUS"], b"");
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stdout.starts_with(b"EIO "));
    assert!(output.stderr.starts_with(b"no match for \"EBOGUS\""));
}

#[test]
fn a_bad_query_is_status_2() {
    for large in [
        "4294967296",
        "-2147483649",
        "0xFFFFFFFF00000005",
        "opencl:99999999999999999999",
    ] {
        assert_fails(&["lookup", large], 2, "does not fit in 32 bits");
    }
    for broken in ["0x", "0xfg", "-5.5", "-5x"] {
        assert_fails(&["lookup", broken], 2, "not a decimal or 0x hex number");
    }
    assert_fails(&["lookup", " "], 2, "the query is empty");
    assert_fails(&["lookup", &"word ".repeat(1001)], 2, "retcode decode");
}

#[test]
fn a_misspelt_domain_gets_a_suggestion() {
    assert_fails(&["lookup", "opncl:-5"], 2, "did you mean `opencl`?");
    assert_fails(&["lookup", "zefyr:EINVAL"], 2, "did you mean `zephyr`?");
    assert_fails(
        &["lookup", "5", "--domain", "espidf"],
        2,
        "did you mean `esp-idf`?",
    );
    assert_fails(&["list", "cuda"], 2, "`cuda-driver` or `cuda-runtime`?");
    assert_fails(
        &["lookup", "ACME_ERR_CRC (acme-radio:0x102)"],
        2,
        "--table FILE",
    );
}
