//! Every reading of a line is a code that its domain names, and `decode --guess` only ever adds one
//! of those readings, at the end of its line.

#![no_main]

use std::{cell::RefCell, sync::LazyLock};

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode_cli::domains::Domains;
use retcode_cli::line::{Guesser, Reader};
use retcode_decoder::{Decoder, Table};
use retcode_fuzz::pick;

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| Domains::new(Decoder::new()));
static READER: LazyLock<Reader<'_>> = LazyLock::new(reader);
thread_local! {
    static GUESSER: RefCell<Guesser<'static>> = RefCell::new(Guesser::new(reader()));
}

fn reader() -> Reader<'static> {
    Reader::new(&DOMAINS.tables, &[])
}

fuzz_target!(|input: (u8, u8, Vec<Piece<'_>>)| {
    let (domain, cut, pieces) = input;
    let table = pick(&DOMAINS.tables, domain);
    let log: Vec<_> = pieces.iter().flat_map(|piece| piece.bytes(table)).collect();

    for guess in READER.guesses(&String::from_utf8_lossy(&log)).all {
        assert!(!guess.table.read(guess.code).rows().is_empty());
    }
    check_guesses(&log, usize::from(cut) + 1);
});

/// The reader looks words up by their hash, which hides them from the fuzzer. So they are pieces.
#[derive(Arbitrary, Debug)]
enum Piece<'a> {
    Any(&'a [u8]),
    Word(u8),
    Domain,
    Name(u8),
    Code(u8),
    HexCode(u8),
}

const WORDS: &str = " |: |=|(|)|-|0x|\n|\r\n|{\"a\":\"|\"}|\x1b[31m|#033|err |errno |failed |\
    returned |status |reason |<err> |E (1) |mbedtls_ssl_read|vkCreateDevice|cudaMalloc|lfs_mount|\
    [1.000000] |pump spi0.1: |main.c|can't |with |\\n|,|;| ms|connection refused|ffff";

impl Piece<'_> {
    fn bytes(&self, table: &Table) -> Vec<u8> {
        let row = |choice| pick(&table.codes, choice);
        let text = match *self {
            Self::Any(bytes) => return bytes.into(),
            Self::Word(choice) => (*pick(&WORDS.split('|').collect::<Vec<_>>(), choice)).into(),
            Self::Domain => table.name.clone(),
            Self::Name(choice) => row(choice).name.clone(),
            Self::Code(choice) => row(choice).code.to_string(),
            Self::HexCode(choice) => format!("{:x}", row(choice).code.unsigned_abs()),
        };
        text.into_bytes()
    }
}

fn check_guesses(log: &[u8], cut: usize) {
    let guessed = guess(log, usize::MAX);
    assert_eq!(guess(log, cut), guessed);
    assert_eq!(guess(&guessed, usize::MAX), guessed);

    // Every byte is still there, in its line, and the lines end as they did.
    let is_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let ends = |log: &[u8]| log.iter().copied().filter(is_end).collect::<Vec<_>>();
    assert_eq!(ends(&guessed), ends(log));
    for (before, after) in log.split(is_end).zip(guessed.split(is_end)) {
        let added = after.strip_prefix(before).expect("the line comes first");
        if !added.is_empty() {
            let guess = READER.sure(before).expect("only a sure guess is added");
            assert_eq!(
                added,
                format!("  [{}]", guess.table.read(guess.code)).as_bytes()
            );
            let readings = READER.guesses(&String::from_utf8_lossy(before)).all;
            let mut readings = readings.iter().map(|other| (&other.table.name, other.code));
            assert!(readings.any(|other| other == (&guess.table.name, guess.code)));
            assert!(serde_json::from_slice::<serde_json::Value>(before).is_err());
        }
    }
}

fn guess(log: &[u8], cut: usize) -> Vec<u8> {
    GUESSER.with_borrow_mut(|guesser| {
        let mut out = Vec::new();
        for piece in log.chunks(cut) {
            guesser.push(piece, &mut out);
        }
        guesser.finish(&mut out);
        out
    })
}
