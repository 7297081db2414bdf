//! The way in for the fuzzer, which has no C compiler.

use retcode::Success;

use crate::compile::{messages, source};
use crate::describe::{comments::File, kinds, rows, success};
use crate::evaluate::{code::Code, doubt, extract::Extract, probe};
use crate::parse::header::Header;
use crate::select::overview;
use crate::upgrade::declared::declarations;
use retcode_decoder::Row;

/// Runs each parser on `bytes`, as if the header and the compiler's outputs were all that.
///
/// The rows are what a fuzzer can check: each name, numbered in order, with its description.
pub fn parse_all(bytes: &[u8]) -> Vec<Row> {
    let text = source::decode(bytes, None).text;
    probe::values(bytes);
    for error in messages::errors(&text).chain(messages::errors_in(probe::FILE, &text)) {
        error.undeclared().or(error.missing_header());
    }
    for expansion in probe::expansions(&text).values() {
        probe::flaw(expansion).or(probe::non_integer(expansion));
    }
    let header = Header::parse(&text);
    overview::write(&header);
    Extract::new(&header, header.names.iter().map(|name| name.text)).source();
    doubt::doubts_in(&header, &[("", text.clone())]);

    let file = File::new(&text);
    let mut seen = std::collections::HashSet::new();
    let mut codes = Vec::new();
    for (name, value) in header
        .names
        .iter()
        .filter(|name| seen.insert(name.text))
        .zip(0..)
    {
        let line = name.location.line.saturating_add(1);
        name.location.path();
        probe::value_line(0, name.text, name, &header);
        file.comments.words_on(line).count();
        let mut code = Code::new(name, value / 2, &[]);
        file.describe(&mut code, line);
        codes.push(code);
    }
    let notes = &mut Vec::new();
    let doubtful = rows::drop_markers(&mut codes, &header, |_| false, notes);
    let _ = success::by_names(&codes, &[], notes);
    let mut rows = rows::rows(&codes, &doubtful, Success::Exactly(0), notes);
    kinds::assign(&mut rows, &[], true, |_| true, notes);
    rows
}

/// The codes of the first declaration in Rust source, where they are numbers.
pub fn declared_codes(source: &str) -> Option<Vec<Option<i32>>> {
    let declaration = declarations(source).ok()?.into_iter().next()?.ok()?;
    Some(
        declaration
            .rows
            .iter()
            .map(|row| row.value.number())
            .collect(),
    )
}
