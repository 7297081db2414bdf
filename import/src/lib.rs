//! `retcode import`: the user's compiler lists a header's names, and then works out their values.
//!
//! The module `read` runs the steps in their order, and `advice` runs them again with other options
//! if they fail. [`upgrade`] compares the result with a declaration.

mod advice;
mod args;
mod breadth;
mod compiler;
mod describe;
mod evaluate;
mod fuzz;
mod header;
mod kinds;
mod markers;
mod nearby;
mod overview;
mod preprocess;
mod probe;
mod read;
mod refusal;
mod rows;
mod select;
mod source;
mod standalone;
mod success;
mod switches;
mod undeclared;
pub mod upgrade;
mod vocabulary;

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};

pub use args::Args;
pub use fuzz::parse_all;
pub use refusal::NothingSelected;

use crate::declaration::c_header;
use crate::table::Table;
use compiler::Language;
use read::{Import, Request};
use success::Rule;

/// The most that is read of a header, and of what the compiler writes.
const MAX_MIB: u64 = 64;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// Reads the header's codes, and reports on stderr what it left out or changed.
pub fn run(args: &Args) -> Result<Table> {
    let domain = args.name.as_deref().context("give the domain a --name")?;
    let source = source::read(&args.header, args.encoding).ok();
    let listed = c_header::read(source.as_ref().map_or("", |source| &source.text));
    let Some(fields) = listed.fields.filter(|_| !args.negate) else {
        return Ok(import(args, domain, args.success.as_ref(), &HashSet::new())?.table);
    };

    // `retcode list --c` wrote the header, so its comments tell what C cannot.
    let known = listed.names.iter().filter(|_| args.selection.is_empty());
    let success = args.success.clone();
    let success = success.unwrap_or(Rule::Numeric(fields.success));
    let mut read = import(args, domain, Some(&success), &known.copied().collect())?.table;
    for row in &mut read.codes {
        let variant = listed.rows.get(&*row.name).and_then(|row| row.variant);
        row.variant = variant.map(Into::into);
    }
    let table = Table {
        name: read.name,
        counts: fields.counts && read.success == fields.success,
        success: read.success,
        codes: read.codes,
        ..fields
    };
    table.check()?;
    Ok(table)
}

fn import(
    args: &Args,
    domain: &str,
    success: Option<&Rule>,
    known: &HashSet<&str>,
) -> Result<Import> {
    let request = Request {
        args,
        domain,
        success,
        known,
        language: Language::C,
        looks_nearby: false,
        deadline: Instant::now() + compiler::TIME_LIMIT,
    };
    let mut notes = Vec::new();
    let mut import = read::as_c_or_cpp(request, &mut notes);
    notes.iter().for_each(|text| note(text));
    match &mut import {
        Ok(import) if import.has_skipped_headers && import.undeclared > 0 => {
            note(&advice::after_losses(request, import));
        }
        Ok(_) => {}
        Err(error) => advice::add_to(error, request),
    }
    import
}

/// Tells the user something on stderr.
fn note(text: &str) {
    // The table is still wanted if nobody reads stderr.
    let _ = writeln!(io::stderr(), "retcode: {}", printable(text));
}

/// A header's text, with spaces for what would steer a terminal or reverse the reading order.
pub(crate) fn printable(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || is_bidi(c), " ")
}
