//! `retcode import`: the user's C compiler lists a header's names, and then works out their values.

mod args;
mod comments;
mod compiler;
mod describe;
mod evaluate;
mod fuzz;
mod header;
mod layout;
mod lexer;
mod listing;
mod overview;
mod probe;
mod prose;
mod rows;
mod select;
mod sentinel;
mod source;
mod vocabulary;

use std::fmt;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use retcode::Success;

pub use args::Args;
pub use fuzz::parse_all;

use crate::declaration;
use crate::table::Table;
use compiler::Compiler;
use evaluate::Code;
use header::{Header, Name};

/// The most that is read of a header, and of what the compiler writes.
const MAX_MIB: u64 = 64;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The selection holds no code. The text says what could be selected instead.
#[derive(Debug)]
pub struct NothingSelected(String);

impl fmt::Display for NothingSelected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NothingSelected {}

/// Reads the header's codes, and reports on stderr what it left out or changed.
pub fn run(args: &Args) -> Result<Table> {
    let mut notes = Vec::new();
    let table = import(args, &mut notes);
    for note in notes {
        // The table is still wanted if nobody reads stderr.
        let _ = writeln!(io::stderr(), "retcode: {}", printable(&note));
    }
    table
}

fn import(args: &Args, notes: &mut Vec<String>) -> Result<Table> {
    let mut compiler = Compiler::new(args)?;
    let listing = compiler.preprocess("")?;
    let listing = listing.map_err(|messages| evaluate::refusal(&messages))?;
    let listing = String::from_utf8_lossy(&listing);
    let header = Header::parse(&listing);
    let names = select::select(&header, &args.selection, notes)?;

    compiler.add_flags(probe::flags(&header));
    let codes = codes(&compiler, &names, notes)?;
    ensure!(
        !codes.is_empty(),
        NothingSelected::new(
            "no selected name is a code: select others, or import the header that programs include",
            &header
        )
    );

    let success = args.success.unwrap_or(Success::Exactly(0));
    let descriptions = describe::descriptions(&header, &codes, notes);
    let mut rows = rows::rows(&codes, success, descriptions);
    if args.success.is_none() {
        notes.extend(rows::doubt_about_zero(&rows));
    }
    for (old, new) in declaration::respell(&mut rows) {
        notes.push(format!("renamed {old} to {new}: Rust cannot spell it"));
    }

    let table = Table {
        notation: rows::notation(&codes),
        codes: rows,
        ..Table::new(&args.name, success)
    };
    table.check()?;
    Ok(table)
}

/// Those of `names` that are codes. Each of the others gets a note.
fn codes<'a>(
    compiler: &Compiler,
    names: &[&'a Name<'a>],
    notes: &mut Vec<String>,
) -> Result<Vec<Code<'a>>> {
    let mut codes = Vec::new();
    for (name, outcome) in names.iter().zip(evaluate::evaluate(compiler, names)?) {
        match outcome {
            Ok(code) => codes.push(code),
            Err(reason) => notes.push(format!("left out {}: {reason}", name.text)),
        }
    }
    let mut reasons = sentinel::find(&codes).into_iter();
    codes.retain(|Code { name, value, .. }| {
        let reason = reasons.next().flatten();
        notes.extend(reason.map(|reason| format!("left out {} ({value}): {reason}", name.text)));
        reason.is_none()
    });
    Ok(codes)
}

impl NothingSelected {
    fn new(cause: &str, header: &Header) -> Self {
        Self(format!("{cause}\n{}", overview::write(header)))
    }
}

/// A header's text, with spaces for what would steer a terminal or reverse the reading order.
fn printable(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || is_bidi(c), " ")
}
