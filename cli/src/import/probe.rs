//! The C code that makes the compiler show a name's value, and the reading of what comes back.
//!
//! Each name gets one line, numbered after it, so that an error tells which name is no integer.

use std::collections::HashMap;

use super::header::Header;
use super::lexer::{Class, Token};
use super::listing;

/// Stands for the file name in messages.
const FILE: &str = "retcode-probe";

/// Comes before each name's expansion, and each value in the object file.
const MARKER: &str = "retcode_probe_7f3a";

/// Without these, `1 << 40` would pass for 0.
const PRAGMAS: &str = "\
#pragma GCC diagnostic error \"-Wshift-count-overflow\"
#pragma GCC diagnostic error \"-Woverflow\"
#ifdef __clang__
#pragma GCC diagnostic error \"-Winteger-overflow\"
#endif
";

/// Flags that put the values in the object file, and make the compiler report every bad line.
pub(super) fn flags(header: &Header) -> &'static [&'static str] {
    if header.macros.contains_key("__clang__") {
        &["-fno-lto", "-Wno-error", "-ferror-limit=0"]
    } else if header.macros.contains_key("__GNUC__") {
        &[
            "-fno-lto",
            "-Wno-error",
            "-ftrack-macro-expansion=0",
            "-fno-diagnostics-show-caret",
        ]
    } else {
        &[]
    }
}

/// Source code whose line `n + 1` is what `line` gives for the name `n`. Gaps stay empty.
pub(super) fn source(names: &[Option<&str>], line: fn(usize, &str) -> String) -> String {
    let mut source = format!("{PRAGMAS}#line 1 \"{FILE}\"\n");
    for (index, name) in names.iter().enumerate() {
        source.extend(name.map(|name| line(index, name)));
        source.push('\n');
    }
    source
}

/// A line for the preprocessor, which [`expansions`] reads back.
pub(super) fn expansion_line(index: usize, name: &str) -> String {
    format!("{MARKER} {index} {name}")
}

/// A line for the compiler, which [`values`] reads back.
///
/// The value is taken apart into bytes, so the target's byte order and the width of its `int` do
/// not matter. `| 0` refuses floats and pointers.
pub(super) fn value_line(index: usize, name: &str) -> String {
    let marker: String = MARKER.bytes().map(|byte| format!("{byte},")).collect();
    let [low, high, ..] = index.to_le_bytes();
    let wide = format!("(unsigned long long)(({name}) | 0)");
    let fits = format!("({name}) < 0 ? ({name}) >= -2147483648LL : ({name}) <= 4294967295ULL");
    format!(
        "const unsigned char retcode_value_{index}[] = {{{marker} {low}, {high}, {fits}, \
         {wide} & 255, {wide} >> 8 & 255, {wide} >> 16 & 255, {wide} >> 24 & 255}};"
    )
}

/// The tokens that each name expands to.
pub(super) fn expansions(listing: &str) -> HashMap<usize, Vec<Token<'_>>> {
    let mut code = listing::code(listing).map(|(token, _)| token);
    let mut expansions = HashMap::new();
    code.find(|token| token.text == MARKER);
    while let Some(index) = code.next().and_then(|index| index.text.parse().ok()) {
        let tokens = code.by_ref().take_while(|token| token.text != MARKER);
        expansions.insert(index, tokens.collect());
    }
    expansions
}

/// Why an expansion is no integer, if that is plain. Braces or a lone bracket would also make the
/// compiler blame the lines that follow.
pub(super) fn flaw(expansion: &[Token]) -> Option<&'static str> {
    let mut depth = 0;
    for token in expansion {
        depth += token.nesting();
        match token.text {
            "{" | "}" | ";" => return Some("it is not an expression"),
            "," if depth == 0 => return Some("it is a list"),
            _ if depth < 0 => break,
            _ => {}
        }
    }
    match expansion {
        [] => Some("it has no value"),
        _ if depth != 0 => Some("it is not an expression"),
        _ => None,
    }
}

/// What an expansion that the compiler refused seems to be.
pub(super) fn non_integer(expansion: &[Token]) -> Option<&'static str> {
    expansion.iter().find_map(|token| {
        let text = token.text.to_ascii_lowercase();
        let exponent = if text.starts_with("0x") { 'p' } else { 'e' };
        match token.class {
            Class::Quoted if text.starts_with('"') => Some("it is a string"),
            Class::Number if text.contains(['.', exponent]) => Some("it is a float"),
            _ => None,
        }
    })
}

/// Each name's 32 bits, or `None` where it has more.
pub(super) fn values(object: &[u8]) -> HashMap<usize, Option<i32>> {
    let records = memchr::memmem::find_iter(object, MARKER).filter_map(|at| {
        let [low, high, fits @ (0 | 1), a, b, c, d] = *object[at + MARKER.len()..].first_chunk()?
        else {
            return None;
        };
        let index = usize::from(u16::from_le_bytes([low, high]));
        Some((
            index,
            (fits == 1).then_some(i32::from_le_bytes([a, b, c, d])),
        ))
    });
    records.collect()
}

/// The names on whose lines the compiler found an error, each with the message.
pub(super) fn errors(messages: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut last_error = None;
    messages.lines().filter_map(move |line| {
        if let Some((_, message)) = line.split_once("error: ") {
            last_error = Some(message);
        } else if line.contains("warning: ") {
            last_error = None;
        }
        // An error may lie in the header's macro, with a note on the line that expanded it.
        let (number, rest) = line
            .strip_prefix(FILE)?
            .strip_prefix(':')?
            .split_once(':')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        let blames = rest.contains("error: ") || rest.contains("in expansion of");
        Some((index, last_error.filter(|_| blames)?))
    })
}

/// The identifier that an error of GCC's calls undeclared. It says so only at the first use.
pub(super) fn undeclared(error: &str) -> Option<&str> {
    Some(error.strip_prefix('\'')?.split_once("' undeclared")?.0)
}
