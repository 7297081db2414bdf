//! Every spelling of a code asks for that code, and any query finds only codes that answer it.

#![no_main]

use std::{collections::HashSet, sync::LazyLock};

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use retcode::__siblings::fault::fault_at;
use retcode_cli::line::{Form, Reader};
use retcode_cli::query::{self, Query, Target};
use retcode_cli::{domains::Domains, lookup};
use retcode_decoder::{Decoder, Domain};
use retcode_fuzz::pick;

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| Domains::new(Decoder::new()));
static READER: LazyLock<Reader<'_>> = LazyLock::new(|| Reader::new(&DOMAINS.tables, &[]));

fuzz_target!(|input: (i32, u8, Vec<Piece<'_>>)| {
    let (code, domain, pieces) = input;
    let table = pick(&DOMAINS.tables, domain);
    check_spellings(code, table);

    let text: String = pieces.iter().map(|piece| piece.text(table)).collect();
    let arguments: Vec<_> = text.split('\n').collect();
    if let Ok(queries) = query::parse(&arguments, &DOMAINS, &READER) {
        check_answer(&queries);
    }
});

/// The fuzzer would seldom spell a name by itself, so names are pieces.
#[derive(Arbitrary, Debug)]
enum Piece<'a> {
    Any(&'a str),
    Domain,
    Name(u8),
    Code(u8),
    Fault(u8),
}

impl Piece<'_> {
    fn text(&self, table: &Domain) -> String {
        let row = |choice| pick(&table.codes, choice);
        match *self {
            Self::Any(text) => text.into(),
            Self::Domain => format!("{}:", table.name),
            Self::Name(choice) => row(choice).name.clone(),
            Self::Code(choice) => row(choice).code.to_string(),
            Self::Fault(choice) => fault_at(&table.name, row(choice).code, "a.rs", 1).to_string(),
        }
    }
}

fn check_spellings(code: i32, table: &Domain) {
    let asks = |text: String, domain: Option<&str>| {
        let queries = query::parse(&[&text], &DOMAINS, &READER).unwrap();
        let [
            Query {
                domain: asked,
                target: Target::Code(read),
                ..
            },
        ] = queries[..]
        else {
            panic!("{text}: {queries:?}");
        };
        assert_eq!(
            (asked.map(|versions| &*versions[0].name), read),
            (domain, code),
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
    let answer = lookup::answer(queries, &DOMAINS.tables, &READER);
    assert!(!answer.matches.is_empty() || answer.misses.len() >= queries.len());

    let mut seen = HashSet::new();
    for found in &answer.matches {
        let reading = found.table.read(found.code);
        assert!(seen.insert(reading.to_string()), "{reading} is given twice");
        let row = reading.rows().first().expect("a match has a row");
        let answers = |query: &Query<'_>| match (&query.target, found.form) {
            (Target::Code(code), Form::Exact) => *code == found.code,
            (Target::Code(code), Form::Negated) => code.checked_neg() == Some(found.code),
            (Target::Name(_), Form::Hex | Form::Unsigned8 | Form::Unsigned16 | Form::Negated) => {
                query
                    .domain
                    .is_some_and(|asked| asked[0].name == found.table.name)
            }
            (Target::Name(name), _) => row.names().any(|own| own.eq_ignore_ascii_case(name)),
            // What these may mean is a matter of judgement, so there is no model of it.
            (Target::Code(_) | Target::Line(_), _) => true,
            (Target::Fault(_, code, _), _) => *code == found.code,
            (Target::Missing(_), _) => false,
        };
        assert!(queries.iter().any(answers), "{reading}");
    }
}
