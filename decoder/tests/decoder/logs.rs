//! What holds for every log, tried on logs made of the pieces that come closest to tokens.

use fastrand::Rng;
use retcode_decoder::{Decoder, Log, Table};

/// Names that end alike, that start like numbers, and that are as long as can be.
fn tables() -> Decoder {
    let longest = "l".repeat(255);
    let names = [
        "hip",
        "linux",
        "errno-linux",
        "mhip",
        "5",
        "1-5",
        "0x1",
        &longest,
    ];
    let table = |(index, name): (usize, &&str)| {
        let notation = ["Decimal", "Decimal", "Hex", "SignedHex"][index % 4];
        let json = format!(
            r#"{{"name": "{name}", "success": "2..", "notation": "{notation}", "codes": [
                {{"code": 1, "name": "Bhip"}}, {{"code": -1, "name": "{longest}"}}]}}"#
        );
        Table::from_json(json.as_bytes()).unwrap()
    };
    let mut decoder = Decoder::new();
    decoder
        .add_tables(names.iter().enumerate().map(table))
        .unwrap();
    decoder
}

fn log(rng: &mut Rng, tables: &Decoder) -> Vec<u8> {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        ":", ":", "-", ".", "..", "/", "_", " ", " ", "\n", "(", ")", "é", "1", "5", "0x", "m", "hi",
        "\x1b", "\x1b[", "\x1b[31m", "\x1b(", ";", "Bhip (", "success (", "unlisted code (",
    ];
    let mut log = String::new();
    for _ in 0..rng.usize(..40) {
        let table = tables.domains().nth(rng.usize(..8)).unwrap();
        match rng.u8(..20) {
            0..5 => log += &table.token(rng.choice([-1, 0, 1, 5, i32::MIN]).unwrap()),
            5 => log += &table.name,
            // Around the length at which an escape is no longer recognised.
            6 => log += &format!("\x1b[{}m", ";".repeat(rng.usize(58..66))),
            _ => log += rng.choice(PIECES).unwrap(),
        }
    }
    log.into_bytes()
}

fn decode(tables: &Decoder, mut log: &[u8], mut next_len: impl FnMut() -> usize) -> Vec<u8> {
    let (mut decoder, mut out) = (Log::new(tables, |_| ()), Vec::new());
    while !log.is_empty() {
        let (piece, rest) = log.split_at(next_len().min(log.len()));
        decoder.push(piece, &mut out);
        log = rest;
    }
    decoder.finish(&mut out);
    out
}

/// Calls `check` with a log and its decoding, for many logs of which most have a token.
fn for_many_logs(count: u64, check: impl Fn(&Decoder, &[u8], &[u8], &mut Rng)) {
    let (tables, mut changed) = (tables(), 0);
    for seed in 0..count {
        let mut rng = Rng::with_seed(seed);
        let log = log(&mut rng, &tables);
        let decoded = decode(&tables, &log, || usize::MAX);
        changed += u64::from(decoded != log);
        check(&tables, &log, &decoded, &mut rng);
    }
    assert!(changed > count / 3, "only {changed} logs had a token");
}

#[test]
fn the_result_does_not_depend_on_how_the_log_is_cut() {
    for_many_logs(400, |tables, log, decoded, rng| {
        let in_bytes = decode(tables, log, || 1);
        assert!(in_bytes == decoded, "{}", log.escape_ascii());
        let in_pieces = decode(tables, log, || rng.usize(..20));
        assert!(in_pieces == decoded, "{}", log.escape_ascii());
    });
}

#[test]
fn decoding_twice_changes_nothing_more() {
    for_many_logs(5000, |tables, log, decoded, _| {
        let again = decode(tables, decoded, || usize::MAX);
        assert!(again == decoded, "{}", log.escape_ascii());
    });
}

#[test]
fn no_byte_is_lost_or_moved() {
    for_many_logs(1000, |_, log, decoded, _| {
        let mut decoded = decoded.iter();
        let kept = log.iter().all(|byte| decoded.any(|other| other == byte));
        assert!(kept, "{}", log.escape_ascii());
    });
}

#[test]
fn a_large_piece_gives_the_same_result_as_small_ones() {
    let (tables, mut rng) = (tables(), Rng::with_seed(0));
    let long: Vec<_> = (0..500).flat_map(|_| log(&mut rng, &tables)).collect();
    let in_large_pieces = decode(&tables, &long, || rng.usize(500..3000));
    assert!(in_large_pieces == decode(&tables, &long, || 7));
}

#[test]
fn no_more_than_a_token_is_ever_held_back() {
    let tables = tables();
    for filler in ["l", "1", "hip:1", ":", "\x1b[;"] {
        let (mut decoder, mut out) = (Log::new(&tables, |_| ()), Vec::new());
        let piece = filler.repeat(100);
        decoder.push(b"x hip:1", &mut out);
        for count in 1..100 {
            decoder.push(piece.as_bytes(), &mut out);
            assert!(out.len() + 270 > count * piece.len(), "{filler:?}");
        }
    }
}
