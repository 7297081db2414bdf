//! Why the compiler refused a header, and the way out.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::path::Path;

use super::{header::Header, lexer};
use crate::compile::messages::{self, Message};
use crate::compile::source;
use retcode_decoder::__siblings::harmless;

/// The most errors of the compiler's that are shown.
const MAX_SHOWN: usize = 5;

/// The compiler refused the header itself.
#[derive(Debug)]
pub struct Refused {
    pub text: String,
    /// Whether it was read as C, and seems to be C++.
    pub is_cpp: bool,
    /// Values for `-D` that would get the header's `#if` lines through.
    pub definitions: Vec<String>,
}

impl Refused {
    pub fn new(output: &str, header: &Header) -> Self {
        let errors: Vec<_> = messages::errors(output).collect();
        let mut shown: Vec<_> = errors
            .iter()
            .take(MAX_SHOWN)
            .map(Message::to_string)
            .collect();
        if shown.is_empty() {
            shown.extend(output.lines().take(MAX_SHOWN).map(harmless));
        }
        let (shown, advice) = (shown.join("\n  "), advice(&errors, output, header));
        let misses_cpp = errors
            .iter()
            .filter_map(Message::missing_header)
            .any(is_cpp_library);
        Self {
            text: format!("the compiler refused the header:\n  {shown}\n{advice}"),
            is_cpp: !header.is_cpp() && (header.looks_like_cpp || misses_cpp),
            definitions: undefined_calls(&errors, header)
                .iter()
                .map(as_false)
                .collect(),
        }
    }
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Refused {}

/// Whether a header is named like one of the C++ library's, such as `cstdint`.
pub fn is_cpp_library(name: &str) -> bool {
    Path::new(name).extension().is_none()
}

fn advice(errors: &[Message], output: &str, header: &Header) -> String {
    // GCC lists `asm` among the tokens that it expected after any unknown word.
    let specific = errors
        .iter()
        .filter(|error| !error.text.starts_with("expected "));
    let is_assembly = |word| specific.clone().any(|error| error.text.contains(word));
    if errors.iter().any(|error| error.missing_header().is_some()) {
        "check the path, or add the directory that holds the missing file with -I DIR".into()
    } else if let Some(advice) = undefined_in_conditions(errors, header) {
        advice
    } else if ["asm", "instruction"].into_iter().any(is_assembly) || output.contains("Assembler") {
        "it holds assembly code for another processor: name that processor's compiler in CC".into()
    } else {
        "it must compile on its own: pass its settings with -D, or -D WORD= for a keyword of \
         another compiler, or name its compiler in CC, or import a header that includes first what \
         it needs"
            .into()
    }
}

/// Advice for an `#if` that calls a macro which nothing has defined.
pub fn undefined_in_conditions(errors: &[Message], header: &Header) -> Option<String> {
    let names = undefined_calls(errors, header);
    let flags = names.iter().map(|name| format!("-D '{}'", as_false(name)));
    let flags = Vec::from_iter(flags).join(" ");
    let names = Vec::from_iter(names).join("` and `");
    (!flags.is_empty()).then(|| {
        harmless(&format!(
            "an #if calls `{names}`, which the header does not define: pass {flags}, or the same \
             with 1 for true"
        ))
    })
}

/// The definition of a macro that takes any arguments and is false.
fn as_false(name: &String) -> String {
    format!("{name}(...)=0")
}

/// The macros that the `#if` lines in `errors` call, and that nothing has defined.
fn undefined_calls(errors: &[Message], header: &Header) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for error in errors.iter().take(MAX_SHOWN) {
        if let Some(rest) = error.text.strip_prefix("function-like macro '") {
            names.extend(rest.split('\'').next().map(String::from));
        } else if error.text.contains(" binary operator") {
            // GCC does not name the macro, and nor does Clang in an operand that it skips.
            names.extend(undefined_call(error, header));
        }
    }
    names
}

/// The first word on the error's line that is followed by `(`, and is neither a macro nor built in.
fn undefined_call(error: &Message, header: &Header) -> Option<String> {
    let text = source::read(Path::new(error.file), None).ok()?.text;
    let line = text.lines().nth(error.line.checked_sub(1)?)?;
    let tokens: Vec<_> = lexer::tokens(line).map(|token| token.text).collect();

    let (mut open, mut seen) = (vec![&tokens], HashSet::new());
    while let Some(tokens) = open.pop() {
        for (at, &word) in tokens.iter().enumerate() {
            let is_built_in = matches!(word, "if" | "elif" | "defined" | "__has_include");
            let is_call = tokens.get(at + 1) == Some(&"(") && lexer::is_word(word);
            match header.macros.get(word) {
                Some(known) if seen.insert(word) => open.extend(&known.definition),
                None if is_call && !is_built_in => return Some(word.into()),
                _ => {}
            }
        }
    }
    None
}
