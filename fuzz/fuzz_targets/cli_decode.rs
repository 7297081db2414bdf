//! Decoding only adds names, finds each plain token, and gives one result however the log is cut
//! and however often it is done.

#![no_main]

use std::sync::LazyLock;

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode_cli::{decode::Decoder, stored, table::Table};

/// Names that end alike, and names that start like numbers.
static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let names = ["hip", "mhip", "linux", "errno-linux", "5", "1-5", "0x1"];
    let notations = ["Decimal", "Hex", "SignedHex", "Decimal"].iter().cycle();
    let tables = names.iter().zip(notations).map(|(name, notation)| {
        let json = format!(
            r#"{{"name": "{name}", "success": "2..", "notation": "{notation}",
                "codes": [{{"code": 1, "name": "Bhip"}}]}}"#
        );
        stored::parse(json.as_bytes()).unwrap()
    });
    tables.collect()
});

const LABELS: [&str; 3] = ["Bhip (", "success (", "unlisted code ("];

#[derive(Arbitrary, Debug)]
enum Piece<'a> {
    Any(&'a [u8]),
    Mark(u8),
    Label(u8),
    Token(u8, i8),
}

fuzz_target!(|input: (u8, u8, i32, Vec<Piece<'_>>)| {
    let (cut, domain, code, pieces) = input;
    let mut log = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Any(bytes) => log.extend(bytes),
            Piece::Mark(mark) => log.push(*pick(b":-./_ ()\x1b[;m15", mark)),
            Piece::Label(label) => log.extend(pick(&LABELS, label).bytes()),
            Piece::Token(domain, code) => {
                log.extend(pick(&TABLES, domain).token(code.into()).bytes())
            }
        }
    }
    // Whatever came before, a token on a line of its own is decoded.
    let table = pick(&TABLES, domain);
    log.extend(format!("\n{}", table.token(code)).bytes());
    let last_line = format!("\n{}", table.text(code, (code == 1).then_some("Bhip")));

    let decoded = decode(&log, usize::MAX);
    assert!(decoded.ends_with(last_line.as_bytes()));
    assert_eq!(decode(&log, usize::from(cut) + 1), decoded);
    assert_eq!(decode(&decoded, usize::MAX), decoded);
    assert_eq!(without_labels(&decoded), without_labels(&log));
});

fn pick<T>(items: &[T], index: u8) -> &T {
    &items[usize::from(index) % items.len()]
}

fn decode(log: &[u8], cut: usize) -> Vec<u8> {
    let (mut decoder, mut out) = (Decoder::new(&TABLES), Vec::new());
    for piece in log.chunks(cut) {
        decoder.push(piece, &mut out);
    }
    decoder.finish(&mut out);
    out
}

/// Takes out all that decoding may add.
fn without_labels(log: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    for &byte in log.iter().filter(|&&byte| byte != b')') {
        kept.push(byte);
        if let Some(label) = LABELS.iter().find(|label| kept.ends_with(label.as_bytes())) {
            kept.truncate(kept.len() - label.len());
        }
    }
    kept
}
