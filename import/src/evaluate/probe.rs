//! The code that makes the compiler show a name's value, and the reading of what comes back.
//!
//! Each name gets one line, numbered after it, so that an error tells which name is no integer.

use std::collections::HashMap;

use crate::parse::header::{Header, Name};
use crate::parse::lexer::{Class, Token};
use crate::parse::listing;

/// Stands for the file name in the compiler's messages.
pub const FILE: &str = "retcode-probe";

/// Comes before each name's expansion, and each value in the object file.
const MARKER: &str = "retcode_probe_7f3a";

/// Without these, `1 << 40` would pass for 0.
const PRAGMAS: &str = "\
#pragma GCC diagnostic error \"-Wshift-count-overflow\"
#pragma GCC diagnostic error \"-Wshift-count-negative\"
#pragma GCC diagnostic error \"-Woverflow\"
#ifdef __clang__
#pragma GCC diagnostic error \"-Winteger-overflow\"
#endif
";

/// Turns an `enum class`, which allows no arithmetic, into its underlying type.
const CPP_HELPER: &str = "\
#ifdef __cplusplus
template <class T, bool> struct retcode_choice { typedef T type; };
template <class T> struct retcode_choice<T, true> { typedef __underlying_type(T) type; };
template <class T> struct retcode_type : retcode_choice<T, __is_enum(T)> {};
template <class T> constexpr typename retcode_type<T>::type retcode_integer(T retcode_value) {
    return static_cast<typename retcode_type<T>::type>(retcode_value);
}
#endif
";

/// Source code whose line `n + 1` is the `n`th of `lines`. A `None` leaves its line empty.
pub fn source(lines: impl Iterator<Item = Option<String>>) -> String {
    let start = format!("{PRAGMAS}{CPP_HELPER}#line 1 \"{FILE}\"\n");
    lines.fold(start, |source, line| {
        source + &line.unwrap_or_default() + "\n"
    })
}

/// A line for the preprocessor, which [`expansions`] reads back.
pub fn expansion_line(index: usize, name: &Name) -> String {
    format!("{MARKER} {index} {}", name.path())
}

/// A line for the compiler, which [`values`] reads back. `value` is the name or its expansion.
///
/// The value is taken apart into bytes, so the target's byte order and the width of its `int` do
/// not matter. `| 0` refuses floats and pointers.
pub fn value_line(index: usize, value: &str, name: &Name, header: &Header) -> String {
    let (storage, value) = match header.is_cpp() {
        true => ("extern constexpr", format!("retcode_integer(({value}))")),
        false => ("const", format!("({value})")),
    };
    let marker: String = MARKER.bytes().map(|byte| format!("{byte},")).collect();
    let [low, high, ..] = index.to_le_bytes();
    let fits = format!("{value} < 0 ? {value} >= -2147483648LL : {value} <= 4294967295ULL");
    let byte = |n| format!("(unsigned long long)({value} | 0) >> {n} & 255,");
    let bytes: String = [0, 8, 16, 24].map(byte).concat();
    // C lets an enumerator's shift pass with a warning, so it is repeated where that is an error.
    let shifts = |tokens: &&Vec<&str>| !header.is_cpp() && tokens.windows(2).any(|t| t == ["<"; 2]);
    let repeated = match name.definition.as_ref().filter(shifts) {
        Some(_) if name.member_of.is_some() => format!("!({})", header.initializer(name)),
        _ => String::new(),
    };
    format!(
        "{storage} unsigned char retcode_value_{index}[] = \
         {{{marker} {low}, {high}, {fits}, {bytes} {repeated}}};"
    )
}

/// The tokens that each name expands to.
pub fn expansions(listing: &str) -> HashMap<usize, Vec<Token<'_>>> {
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
pub fn flaw(expansion: &[Token]) -> Option<&'static str> {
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
pub fn non_integer(expansion: &[Token]) -> Option<&'static str> {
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
pub fn values(object: &[u8]) -> HashMap<usize, Option<i32>> {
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
