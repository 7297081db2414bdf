//! Tells what `--standalone` has skipped.

use anyhow::Result;

use super::header::Header;
use super::refusal::{self, Refused};
use crate::compile::{compiler::Compiler, messages, preprocess::Preprocessed};

/// Notes what is skipped, and gives whether anything is. If not, the header compiles as it is.
pub fn note_skipped(
    compiler: &Compiler,
    header: &Header,
    preprocessed: &Preprocessed,
    notes: &mut Vec<String>,
) -> Result<bool> {
    let Preprocessed {
        skipped, errors, ..
    } = preprocessed;
    let output = errors.as_deref().unwrap_or_default();
    let errors: Vec<_> = messages::errors(output).collect();
    // The preprocessor stops at a missing header, so the listing would lack all that follows.
    let has_stopped = errors.iter().any(|error| error.missing_header().is_some());
    if has_stopped || errors.is_empty() && !output.is_empty() {
        return Err(Refused::new(output, header).into());
    }

    if !skipped.is_empty() {
        notes.push(format!("skipped missing headers: {}", skipped.join(", ")));
    }
    notes.extend(summary("a directive", &errors));
    if errors.is_empty() {
        let Some(output) = compiler.compile("")?.errors else {
            return Ok(!skipped.is_empty());
        };
        let errors: Vec<_> = messages::errors(&output).collect();
        let vague = || "skipped code that does not compile here".into();
        notes.push(summary("code", &errors).unwrap_or_else(vague));
    }

    let misses_cpp = skipped.iter().any(|name| refusal::is_cpp_library(name));
    if !header.is_cpp() && (header.looks_like_cpp || misses_cpp) {
        let text = "the header is C++, and was read as C: name a C++ compiler in CC".into();
        return Err(Refused { text, is_cpp: true }.into());
    }
    Ok(true)
}

fn summary(what: &str, errors: &[messages::Message]) -> Option<String> {
    let (first, rest) = errors.split_first()?;
    let more = match rest.len() {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    Some(format!(
        "skipped {what} that does not compile here: {first}{more}"
    ))
}
