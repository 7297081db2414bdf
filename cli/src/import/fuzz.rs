//! The way in for the fuzzer, which has no C compiler.

use std::collections::HashMap;

use retcode::Success;

use super::comments::Comments;
use super::evaluate::Code;
use super::header::Header;
use super::{overview, probe, prose, rows, sentinel, source};
use crate::declaration;
use crate::table::Row;

/// Runs each parser on `bytes`, as if the header and the compiler's outputs were all that.
///
/// The rows are what a fuzzer can check: each name, numbered in order, with its description.
pub fn parse_all(bytes: &[u8]) -> Vec<Row> {
    let text = source::decode(bytes);
    probe::values(bytes);
    probe::errors(&text).for_each(|(_, error)| _ = probe::undeclared(error));
    for expansion in probe::expansions(&text).values() {
        probe::flaw(expansion).or(probe::non_integer(expansion));
    }
    let header = Header::parse(&text);
    overview::write(&header);

    let comments = Comments::new(&text);
    let mut descriptions = HashMap::new();
    let mut codes = Vec::new();
    for (name, value) in header.names.iter().zip(0..) {
        let line = name.place.line.saturating_add(1);
        name.place.path();
        comments.words_on(line).count();
        for comment in comments.about(name.text, line).unwrap_or_default() {
            descriptions.extend(prose::summary(&comment, name.text, value).map(|s| (name.text, s)));
        }
        codes.push(Code::new(name, value / 2, &[]));
    }
    sentinel::find(&codes);
    let mut rows = rows::rows(&codes, Success::Exactly(0), descriptions);
    declaration::respell(&mut rows);
    rows
}
