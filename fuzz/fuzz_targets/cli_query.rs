//! Every spelling of a code asks for that code, and any query finds only codes that answer it.
//! `decode --guess`, which reads lines as `lookup` does, only adds an answer at the end of a line.

#![no_main]

use std::{cell::RefCell, collections::HashSet, sync::LazyLock};

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode::__siblings::fault::fault_at;
use retcode_cli::line::{Form, Reader};
use retcode_cli::query::{self, Query, Target};
use retcode_cli::{decode::Guesser, domains::Domains, lookup, table::Table};
use retcode_fuzz::pick;

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| Domains::new(Vec::new()).unwrap());
static READER: LazyLock<Reader<'_>> = LazyLock::new(reader);
thread_local! {
    static GUESSER: RefCell<Guesser<'static>> = RefCell::new(Guesser::new(reader()));
}

fn reader() -> Reader<'static> {
    Reader::new(DOMAINS.tables(), &[])
}

fuzz_target!(|input: (i32, u8, u8, Vec<Piece<'_>>)| {
    let (code, domain, cut, pieces) = input;
    let table = pick(DOMAINS.tables(), domain);
    check_spellings(code, table);

    let log: Vec<_> = pieces.iter().flat_map(|piece| piece.bytes(table)).collect();
    check_guesses(&log, usize::from(cut) + 1);
    let text = String::from_utf8_lossy(&log);
    let arguments: Vec<_> = text.split('\n').collect();
    if let Ok(queries) = query::parse(&arguments, &DOMAINS, &READER) {
        check_answer(&queries);
    }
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
    Fault(u8),
}

const WORDS: &str = " |: |=|(|)|-|0x|\n|\r\n|{\"a\":\"|\"}|\x1b[31m|#033|err |errno |failed |\
    returned |status |reason |<err> |E (1) |mbedtls_ssl_read|vkCreateDevice|cudaMalloc|lfs_mount";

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
            Self::Fault(choice) => fault_at(&table.name, row(choice).code, "a.rs", 1).to_string(),
        };
        text.into_bytes()
    }
}

fn check_spellings(code: i32, table: &Table) {
    let asks = |text: String, domain: Option<&str>| {
        let queries = query::parse(&[&text], &DOMAINS, &READER).unwrap();
        let asked = queries
            .iter()
            .map(|query| (query.domain.map(|table| &*table.name), &query.target));
        assert_eq!(
            asked.collect::<Vec<_>>(),
            [(domain, &Target::Code(code))],
            "{text}"
        );
    };
    let (wide, sign) = (i64::from(code), if code < 0 { "-" } else { "+" });
    asks(format!("{code}"), None);
    asks(format!("{code:#X}"), None);
    asks(format!("{wide:#018x}"), None);
    asks(format!("{sign}{:#x}", code.unsigned_abs()), None);
    asks(format!("{}u", code.cast_unsigned()), None);
    asks(format!("{}", wide.cast_unsigned()), None);
    asks(
        format!("call: {} at a.hip:1", table.read(code)),
        Some(&table.name),
    );
}

fn check_answer(queries: &[Query<'_>]) {
    assert!(!queries.is_empty());
    let answer = lookup::answer(queries, DOMAINS.tables(), &READER);
    assert!(!answer.matches.is_empty() || answer.misses.len() == queries.len());

    let mut seen = HashSet::new();
    for found in &answer.matches {
        let reading = found.table.read(found.code);
        assert!(seen.insert(reading.to_string()), "{reading} is given twice");
        let row = reading.rows().first().expect("a match has a row");
        let answers = |query: &Query<'_>| match (&query.target, found.form) {
            (Target::Code(code), Form::Exact) => *code == found.code,
            (Target::Code(code), Form::Negated) => code.checked_neg() == Some(found.code),
            (Target::Name(name), _) => row.names().any(|own| own.eq_ignore_ascii_case(name)),
            // What these may mean is a matter of judgement, so there is no model of it.
            (Target::Code(_) | Target::Line(_), _) => true,
            (Target::Fault(code, _), _) => *code == found.code,
            (Target::Missing(_), _) => false,
        };
        assert!(queries.iter().any(answers), "{reading}");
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
