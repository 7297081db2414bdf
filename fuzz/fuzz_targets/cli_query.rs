//! Every spelling of a code asks for that code, and any query finds only rows that answer it.

#![no_main]

use std::{collections::HashSet, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use retcode_cli::query::{self, Query, Target};
use retcode_cli::table::Table;
use retcode_cli::{domains::Domains, lookup};

static DOMAINS: LazyLock<Domains> = LazyLock::new(|| Domains::new(Vec::new()));

fuzz_target!(|input: (i32, u8, Vec<&str>)| {
    let (code, domain, arguments) = input;
    let tables = DOMAINS.tables();
    let table = &tables[usize::from(domain) % tables.len()];
    check_spellings(code, table);
    if let Ok(queries) = query::parse(&arguments, &DOMAINS) {
        check_answer(&queries, table);
    }
});

fn check_spellings(code: i32, table: &Table) {
    let asks = |text: String, domain| {
        let target = Target::Code(code);
        let queries = query::parse(&[&text], &DOMAINS).unwrap();
        assert_eq!(queries, [Query { domain, target }], "{text}");
    };
    let (wide, sign) = (i64::from(code), if code < 0 { "-" } else { "+" });
    asks(format!("{code}"), None);
    asks(format!("{code:#X}"), None);
    asks(format!("{wide:#018x}"), None);
    asks(format!("{sign}{:#x}", code.unsigned_abs()), None);
    asks(format!("{}u", code.cast_unsigned()), None);
    asks(format!("{}", wide.cast_unsigned()), None);
    let error = table.text(code, None);
    asks(format!("call: {error} at a.hip:1"), Some(table));
}

fn check_answer(queries: &[Query<'_>], table: &Table) {
    assert!(!queries.is_empty());
    let answer = lookup::answer(queries, std::slice::from_ref(table));
    assert!(!answer.matches.is_empty() || answer.misses.len() == queries.len());
    assert!(answer.matches.is_sorted_by_key(|found| found.negated));

    let mut seen = HashSet::new();
    for found in &answer.matches {
        let row = found.row;
        assert!(seen.insert(row.code), "{row:?} is given twice");
        let sign = if found.negated { -1 } else { 1 };
        let text: Vec<_> = row.names().chain(row.description.as_deref()).collect();
        let text = text.join(" ").to_lowercase();
        let answers = |query: &Query<'_>| match &query.target {
            Target::Code(code) => i64::from(*code) * sign == i64::from(row.code),
            Target::Name(name) => row.names().any(|own| own.eq_ignore_ascii_case(name)),
            Target::Words(words) => (words.iter())
                .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
                .all(|word| text.contains(&word.to_lowercase())),
        };
        assert!(queries.iter().any(answers), "{row:?}");
    }
}
