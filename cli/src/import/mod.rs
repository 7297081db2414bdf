//! `retcode import`: the user's compiler lists a header's names, and then works out their values.
//!
//! [`read`] holds the steps in their order. [`upgrade`] compares the result with a declaration.

mod args;
mod compiler;
mod describe;
mod evaluate;
mod fuzz;
mod header;
mod kinds;
mod markers;
mod overview;
mod preprocess;
mod probe;
mod read;
mod refusal;
mod rows;
mod select;
mod sentinel;
mod source;
mod standalone;
mod success;
pub mod upgrade;
mod vocabulary;

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};

pub use args::Args;
pub use fuzz::parse_all;
pub use kinds::guess_kinds;
pub use refusal::NothingSelected;

use crate::table::Table;
use compiler::Language;
use read::{Import, Request};
use refusal::Refused;
use success::Rule;

/// The most that is read of a header, and of what the compiler writes.
const MAX_MIB: u64 = 64;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// Reads the header's codes, and reports on stderr what it left out or changed.
pub fn run(args: &Args) -> Result<Table> {
    let domain = args.name.as_deref().context("give the domain a --name")?;
    Ok(import(args, domain, args.success.as_ref(), &HashSet::new())?.table)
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
        is_standalone: args.standalone,
        deadline: Instant::now() + compiler::TIME_LIMIT,
    };
    let mut notes = Vec::new();
    let import = read_as_c_or_cpp(request, &mut notes);
    notes.iter().for_each(|text| note(text));
    import.map_err(|mut error| {
        let advice = || {
            (!args.standalone)
                .then(|| standalone_advice(request))
                .flatten()
        };
        if let Some(Refused { text, .. }) = error.downcast_mut() {
            text.extend(advice());
        } else if let Some(NothingSelected {
            text,
            is_undeclared: true,
        }) = error.downcast_mut()
        {
            text.extend(advice());
        }
        error
    })
}

/// C comes first, since a header that is valid in both languages then needs no C++ compiler.
fn read_as_c_or_cpp(request: Request, notes: &mut Vec<String>) -> Result<Import> {
    let as_c = read::read(request, notes);
    let extension = request
        .args
        .header
        .extension()
        .and_then(|text| text.to_str());
    let is_named_cpp = matches!(extension, Some("hpp" | "hh" | "hxx" | "h++"));
    let is_cpp = |error: &anyhow::Error| {
        is_named_cpp
            || error
                .downcast_ref()
                .is_some_and(|refused: &Refused| refused.is_cpp)
    };
    if !as_c.as_ref().is_err_and(is_cpp) {
        return as_c;
    }
    notes.clear();
    let language = Language::Cpp;
    read::read(
        Request {
            language,
            ..request
        },
        notes,
    )
}

/// A line that recommends `--standalone`, if a trial shows that it would help.
fn standalone_advice(mut request: Request) -> Option<String> {
    request.is_standalone = true;
    let outcome = match read_as_c_or_cpp(request, &mut Vec::new()) {
        Ok(Import {
            table,
            without_value,
        }) if without_value.len() <= table.codes.len() => {
            format!("finds {} codes", table.codes.len())
        }
        Err(error) if error.is::<NothingSelected>() && request.args.selection.is_empty() => {
            "lists what can be selected".into()
        }
        _ => return None,
    };
    Some(format!(
        "\nor pass --standalone, which gets past this and {outcome}"
    ))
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
