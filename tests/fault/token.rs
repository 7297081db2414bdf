//! A fault as text.

use retcode::__siblings::fault::{MAX_TOKEN_LEN, fault_at};
use retcode::Fault;

#[test]
fn hashes_keep_their_leading_zeros() {
    let fault = Fault::from_bytes([0, 0, 0, 0, 0xa, 0, 0, 0, 0, 0, 1, 0]).unwrap();
    assert_eq!(fault.to_string(), "fault(00000a/0@000000/1)");
    assert_eq!(format!("{fault:#x?}"), fault.to_string());
}

#[test]
fn the_longest_token_is_as_long_as_the_command_expects() {
    let fault = fault_at("lwip", i32::MIN, "src/main.rs", 65_534);
    assert_eq!(fault.to_string().len(), MAX_TOKEN_LEN);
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
