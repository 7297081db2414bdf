//! A fault and an entry as text.

use retcode::__siblings::fault::{MAX_TOKEN_LEN, entry_of, fault_at};
use retcode::{Fault, HistoryEntry};

#[test]
fn hashes_keep_their_leading_zeros() {
    let fault = Fault::from_bytes([0, 0, 0, 0, 0xa, 0, 0, 0, 0, 0, 1, 0]).unwrap();
    assert_eq!(fault.to_string(), "fault(00000a/0@000000/1)");
    assert_eq!(format!("{fault:#x?}"), fault.to_string());
}

#[test]
fn the_longest_token_is_as_long_as_the_command_expects() {
    let fault = fault_at("lwip", i32::MIN, "src/main.rs", 65_534);
    let entry = entry_of(fault, u16::MAX, u16::MAX, u32::MAX);
    assert_eq!(entry.to_string().len(), MAX_TOKEN_LEN);
}

#[test]
fn a_line_that_does_not_fit_is_never_shown_as_another() {
    for line in [0, 65_535, 65_536, 65_536 + 77, u32::MAX] {
        let fault = fault_at("lwip", -1, "src/main.rs", line);
        assert_eq!(fault.line(), 0);
        assert!(fault.to_string().ends_with("/?)"), "{fault}");
        assert_eq!(fault.to_string().parse(), Ok(fault));
    }
}

#[test]
fn letter_case_and_outer_space_do_not_matter() {
    let fault = fault_at("littlefs", -28, "src/storage.rs", 77);
    let typed = format!("  {fault}\r\n").to_uppercase();
    assert_eq!(typed.parse(), Ok(fault));
}

#[test]
fn no_part_of_a_token_is_a_token() {
    let token = "fault(3fa2c1/-28@9be410/77)";
    for cut in 1..token.len() {
        let (head, tail) = token.split_at(cut);
        assert!(head.parse::<Fault>().is_err() && tail.parse::<Fault>().is_err());
    }
}

#[test]
fn a_bad_token_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "expected a token"),
        ("error(3fa2c1/-28@9be410/77)", "expected a token"),
        ("faulté3fa2c1/-28@9be410/77)", "expected a token"),
        ("fault(3fa2c1/-28@9be410/77).", "expected a token"),
        ("fault(3fa2c/-28@9be410/77)", "six hex digits"),
        ("fault(+3fa2c/-28@9be410/77)", "six hex digits"),
        ("fault(3fa2c1/-28@09be410/77)", "six hex digits"),
        ("fault(3fa2c1/-28@9be41g/77)", "six hex digits"),
        ("fault(000000/-28@9be410/77)", "no domain"),
        ("fault(3fa2c1/@9be410/77)", "code"),
        ("fault(3fa2c1/2147483648@9be410/77)", "code"),
        ("fault(3fa2c1/-28@9be410/0)", "line"),
        ("fault(3fa2c1/-28@9be410/65535)", "line"),
        ("fault(3fa2c1/-28@9be410/65613)", "line"),
    ] {
        let refusal = text.parse::<Fault>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

const ENTRY: &str = "fault(ec585b/-28@b5e899/77/count=3/start=12/build=0a2b3c4d/seq=00000302)";

#[test]
fn an_entry_reads_back_whole_from_its_token() {
    let entry: HistoryEntry = ENTRY.parse().unwrap();
    let json = r#"["fault(ec585b/-28@b5e899/77)",3,170605645,12,770]"#;
    assert_eq!(serde_json::to_string(&entry).unwrap(), json);
    assert_eq!(format!("{entry:#08}"), ENTRY);
    assert_eq!(format!(" {ENTRY}\r\n").to_uppercase().parse(), Ok(entry));

    let far = entry_of(fault_at("lwip", -1, "src/main.rs", 70_000), 1, 0, 0);
    assert_eq!(far.to_string().parse(), Ok(far));
}

#[test]
fn a_token_that_has_lost_bytes_never_gives_another_build() {
    for from in 0..ENTRY.len() {
        assert!(ENTRY[..from].parse::<HistoryEntry>().is_err());
        assert!(ENTRY[..from].parse::<Fault>().is_err());
        for to in from..ENTRY.len() {
            let text = [&ENTRY[..from], &ENTRY[to..]].concat();
            let build = text.parse().map(HistoryEntry::build);
            assert!(matches!(build, Ok(0x0a2b_3c4d) | Err(_)), "{text}");
        }
    }
}

#[test]
fn a_bad_token_of_an_entry_is_refused_with_its_cause() {
    for (part, bad, cause) in [
        ("/count=3", "", "expected a token"),
        ("start=", "begin=", "expected a token"),
        (")", ").", "expected a token"),
        ("/77", "/0", "line"),
        ("count=3", "count=65536", "count and start"),
        ("start=12", "start=-1", "count and start"),
        ("build=0a", "build=a", "eight hex digits"),
        ("seq=0", "seq=g", "eight hex digits"),
    ] {
        let text = ENTRY.replace(part, bad);
        let refusal = text.parse::<HistoryEntry>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
    let refusal = ENTRY.parse::<Fault>().unwrap_err();
    assert!(refusal.to_string().ends_with("FILE/LINE)"), "{refusal}");
}
