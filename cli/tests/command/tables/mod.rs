//! Reading the stored table, as it was written and as people type and save it.

mod composed;

use std::fs;

use retcode::{Domain, Kind, Notation, Success, catalog};
use retcode_decoder::Table;

use crate::{RADIO, Scratch, TLS, answer, assert_fails, json};

fn with_codes(codes: &str) -> String {
    format!(r#"{{"format": 1, "name": "acme", "success": "0", "codes": [{codes}]}}"#)
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let message = format!("{:#}", Table::from_json(text.as_bytes()).unwrap_err());
    assert!(message.contains(words), "{message}");
}

#[test]
fn version_1_is_read_with_nothing_lost() {
    for (domain, path) in [("acme-radio", RADIO), ("acme-tls", TLS)] {
        let listed = answer(&["list", domain, "--json", "--table", path]);
        assert_eq!(
            listed,
            crate::in_format_2(&fs::read_to_string(path).unwrap())
        );
    }
}

#[test]
fn all_that_the_library_writes_is_read_back() {
    for table in catalog::tables() {
        let written = serde_json::to_vec(table).unwrap();
        assert_eq!(Table::from_json(&written).unwrap(), Table::from(table));
        let pretty = serde_json::to_string_pretty(table).unwrap() + "\n";
        assert_eq!(Table::from(table).to_json(), pretty);
    }
}

#[test]
fn a_table_saved_on_windows_reads_the_same() {
    let clean = fs::read_to_string(RADIO).unwrap();
    let crlf = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let latin_1 = crlf.chars().map(|c| u8::try_from(c).unwrap()).collect();
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Table::from_json(clean.as_bytes()).unwrap();
    for saved in [crlf.into_bytes(), marked.into_bytes(), latin_1, utf_16] {
        assert_eq!(Table::from_json(&saved).unwrap(), expected);
    }
}

#[test]
fn a_typed_table_is_understood() {
    let table = Table::from_json(
        br#"{"name": " Acme ", "success": 0, "notation": "signed_hex", "version": "", "codes": [
            {"code": 0.0, "name": "OK"},
            {"code": "0x102", "name": " A ", "aliases": null},
            {"code": 4294967291, "name": "B", "kind": "timed out"},
            {"code": " -0x3e00 ", "name": "C", "kind": "OUT_OF_MEMORY", "description": ""}
        ]}"#,
    )
    .unwrap();
    let rows = table
        .codes
        .iter()
        .map(|row| (row.code, row.name.as_str(), row.kind));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            (0, "OK", Kind::Success),
            (258, "A", Kind::Other),
            (-5, "B", Kind::TimedOut),
            (-15872, "C", Kind::OutOfMemory),
        ]
    );
    assert_eq!((table.name.as_str(), table.version), ("acme", None));
    assert_eq!(
        (table.success, table.notation),
        (Success::Exactly(0), Notation::SignedHex)
    );
}

#[test]
fn a_newer_format_is_refused_whatever_it_holds() {
    assert_refused(
        r#"{"rows": {}, "name": 7, "format": 3}"#,
        "install a newer retcode",
    );
}

#[test]
fn a_mistake_in_the_header_is_named() {
    let table = with_codes("");
    for (right, wrong, words) in [
        ("\"format\": 1", "\"format\": 0", "no format 0"),
        ("\"format\": 1", "\"format\": \"one\"", "no format version"),
        (
            "\"format\": 1",
            "\"notation\": \"octal\"",
            "Decimal, Hex, SignedHex",
        ),
        ("\"format\": 1", "\"docs\": \"{function}\"", "{call}"),
        (
            "\"format\": 1",
            "\"name\": \"other\"",
            "duplicate field `name`",
        ),
        ("success", "sucess", "unknown field `sucess`"),
        ("\"success\": \"0\",", "", "missing field `success`"),
        ("\"0\"", "\"0..5\"", "not a success rule"),
        ("\"0\"", "\"-1..\"", "is for counts"),
        ("acme", "acme radio", "not a domain name"),
        ("acme", "acme-", "not a domain name"),
        ("]", "],", "no comma after a last item"),
        ("]}", "", "EOF"),
        (&table, "", "not a JSON object"),
        (&table, "[]", "not a JSON object"),
    ] {
        assert_refused(&table.replace(right, wrong), words);
    }
}

#[test]
fn a_mistake_in_a_row_is_named() {
    for (row, words) in [
        (r#""code": 1, "name": "B""#, "`A` and `B` are both 1"),
        (
            r#""code": 2, "name": "B", "aliases": ["A"]"#,
            "`A` is listed twice",
        ),
        (
            r#""code": 2, "name": "B", "discription": """#,
            "unknown field `discription`",
        ),
        (r#""code": 2, "name": "B", "kind": "Timeout""#, "TimedOut"),
        (
            r#""code": 2, "name": "B", "kind": "Unlisted""#,
            "not a row's kind",
        ),
        (
            r#""code": 2, "name": "B", "kind": "Success""#,
            "`B` has the kind `Success`",
        ),
        (
            r#""code": 0, "name": "B", "kind": "Busy""#,
            "`B` is inside `success`",
        ),
        (r#""code": 2, "name": "B (hip:1)""#, "not a C name"),
        (
            r#""code": 2, "name": "B", "variant": "B }""#,
            "not a Rust name",
        ),
        (
            r#""code": 4294967296, "name": "B""#,
            "does not fit in 32 bits",
        ),
        (r#""code": 2.5, "name": "B""#, "at line 2"),
        (r#""code": "GRPC_STATUS_OK", "name": "B""#, "is no code"),
        (r#""code": null, "name": "B""#, "is no code"),
    ] {
        assert_refused(
            &with_codes(&format!("{{\"code\": 1, \"name\": \"A\"}},\n{{{row}}}")),
            words,
        );
    }
}

#[test]
fn the_limits_are_those_of_a_declaration() {
    let rows = |count: i32, aliases: &str| {
        let row = |n| {
            format!(r#"{{"code": {n}, "name": "A#", "aliases": [{aliases}]}}"#)
                .replace('#', &format!("{n}"))
        };
        with_codes(&(0..count).map(row).collect::<Vec<_>>().join(","))
    };
    Table::from_json(rows(10_000, r#""B#""#).as_bytes()).unwrap();
    assert_refused(&rows(10_001, ""), "at most 10000 rows");
    assert_refused(&rows(6_667, r#""B#", "C#""#), "20000 names");

    let named = |len| with_codes(&format!(r#"{{"code": 1, "name": "{}"}}"#, "A".repeat(len)));
    Table::from_json(named(255).as_bytes()).unwrap();
    assert_refused(&named(256), "longer than 255 bytes");
}

#[test]
fn all_that_a_declaration_takes_is_taken() {
    // The alias has a combining mark, which is neither a letter nor a digit.
    retcode::domain! {
        name: "acme",
        success: 0,
        enum Acme {
            Überlauf = 1 => FEHLER_ÜBERLAUF | क्षति: Exhausted,
        }
    }
    let written = serde_json::to_string(Acme::table()).unwrap();
    let long = "a".repeat(300);
    let own = Scratch::new(written.replace("acme", &long));
    let found = json(&["lookup", &format!("{long}:1"), "--table", own.path()]);
    assert_eq!(found[0]["name"], "FEHLER_ÜBERLAUF");
    assert_eq!(found[0]["aliases"][0], "क्षति");
}

#[test]
fn a_table_may_have_no_rows() {
    let table = Table::from_json(with_codes("").as_bytes()).unwrap();
    assert_eq!(
        crate::domains(vec![table]).unwrap().tables[0]
            .read(1)
            .to_string(),
        "unlisted code (acme:1)"
    );
}

/// Each list is far past its limit and ends in an element that is refused in another way. So the
/// message shows that the reader stopped before the end, and did not hold the whole list.
#[test]
fn reading_stops_at_the_first_element_past_a_limit() {
    let row = r#"{"code": 1, "name": "A"}"#;
    let with_aliases = r#"{"code": 1, "name": "A", "aliases": ["", "", "", ""]}"#;
    for (field, element, words) in [
        (r#""success": [#]"#, "{}", "expected a string or a number"),
        (r#""masks": [#]"#, "1", "over 32 masks"),
        (r#""includes": [#]"#, r#"{"domain": ""}"#, "10000 includes"),
        (r#""codes": [#]"#, row, "10000 rows"),
        (r#""codes": [#]"#, with_aliases, "20000 names"),
        (r#""codes": [{"aliases": [#]}]"#, r#""""#, "20000 names"),
    ] {
        let elements = format!("{element},").repeat(20_001) + "1e999";
        assert_refused(&format!("{{{}}}", field.replace('#', &elements)), words);
    }
}

#[test]
fn a_message_is_one_short_line_that_cannot_steer_the_terminal() {
    let hostile = r"\u001b[2J\u009b\u202e\u2066\r\nerror: x".repeat(1000);
    for fields in [
        r#""@": 1"#,
        r#""format": "@""#,
        r#""name": "@", "success": 0, "codes": []"#,
        r#""success": "@""#,
        r#""notation": "@""#,
        r#""masks": ["@"]"#,
        r#""includes": [{"@": 1}]"#,
        r#""codes": "@""#,
        r#""codes": [{"@": 1}]"#,
        r#""name": "a", "success": 0, "codes": [{"code": 1, "name": "@"}]"#,
    ] {
        let text = format!("{{{}}}", fields.replace('@', &hostile));
        let message = format!("{:#}", Table::from_json(text.as_bytes()).unwrap_err());
        let is_plain = message.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        assert!(is_plain && message.len() < 1000, "{message:?}");
    }
}

#[test]
fn a_file_that_is_no_table_is_named() {
    assert_fails(
        &["decode", "--table", "absent.json"],
        2,
        "cannot read the table absent.json",
    );
    let huge = Scratch::new("");
    huge.0.as_file().set_len(17 << 20).unwrap();
    assert_fails(&["lookup", "5", "--table", huge.path()], 2, "over 16 MiB");
}

#[test]
fn a_table_replaces_its_namesake() {
    let own = Scratch::new(with_codes(r#"{"code": -5, "name": "MINE"}"#).replace("acme", "opencl"));
    let found = json(&["lookup", "opencl:-5", "--table", own.path()]);
    assert_eq!(
        (found.as_array().unwrap().len(), &found[0]["name"]),
        (1, &"MINE".into())
    );
    assert_fails(
        &["lookup", "opencl:-6", "--table", own.path()],
        1,
        "no match",
    );
}

#[test]
fn two_tables_of_one_name_must_agree() {
    answer(&["list", "--table", RADIO, "--table", TLS, "--table", RADIO]);
    let other = Scratch::new(with_codes("").replace("acme", "acme-radio"));
    assert_fails(
        &["list", "--table", RADIO, "--table", other.path()],
        2,
        "give only one",
    );
}

#[test]
fn no_answer_lets_a_tables_text_steer_the_terminal() {
    let text = "a\u{1b}[2J\u{7f}\u{9b}\u{202e}\u{2066}\rb";
    let row = serde_json::json!({"code": 1, "name": "A", "description": text});
    let table = serde_json::json!({
        "name": "acme", "success": 0, "version": text, "docs": text, "codes": [row]
    });
    let own = Scratch::new(table.to_string());
    for command in [
        "list",
        "list --json",
        "list acme",
        "list acme --json",
        "list acme --rust",
        "list acme --c",
        "lookup acme:1",
        "lookup acme:1 --json",
    ] {
        let arguments: Vec<_> = command.split(' ').chain(["--table", own.path()]).collect();
        let printed = answer(&arguments);
        let is_plain = |byte| matches!(byte, b'\n' | b' '..=b'~');
        assert!(printed.bytes().all(is_plain), "{command}: {printed:?}");
    }
    let found = json(&["lookup", "acme:1", "--table", own.path()]);
    assert_eq!(found[0]["description"], text);
}

#[test]
fn a_description_cannot_add_a_line_or_an_escape() {
    let own = Scratch::new(with_codes(
        r#"{"code": 1, "name": "A", "description": "a\nb\u001b[2Jc"}"#,
    ));
    let line = answer(&["lookup", "acme:1", "--table", own.path()]);
    assert_eq!(line, "A  acme:1  Other  a b [2Jc\n");
}
