//! Writes a description as a doc comment that `description()` gives back and rustdoc shows as text.

/// What is left of 100 columns after a row's indentation and `/// `.
const WIDTH: usize = 88;

/// The lines of source code that document a row with `description`.
pub fn lines(description: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // These are the spaces that `domain!` shrinks.
    let words = description.split(|c| matches!(c, '\t'..='\r' | ' '));
    for word in words.filter(|word| !word.is_empty()) {
        let word = escape_inline(word);
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= WIDTH => *line += &format!(" {word}"),
            _ => lines.push(escape_block(word)),
        }
    }
    lines.iter().map(|line| as_source(line)).collect()
}

/// Escapes what Markdown or rustdoc would read as markup anywhere in a line.
fn escape_inline(word: &str) -> String {
    let mut escaped = String::new();
    for (at, c) in word.char_indices() {
        let (before, after) = (&word[..at], &word[at + c.len_utf8()..]);
        let word_follows = after.starts_with(|c: char| c.is_ascii_alphanumeric());
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '~' => true,
            '_' => !(word_follows && before.ends_with(|c: char| c.is_ascii_alphanumeric())),
            '&' => word_follows || after.starts_with('#'),
            ':' => after.starts_with("//"),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Escapes what would open a heading, a quote, a list or a table at the start of a line.
fn escape_block(mut word: String) -> String {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let opens_block = match digits {
        0 => word.starts_with(['#', '>', '-', '+', '=', '|', ':']),
        _ => matches!(&word[digits..], "." | ")"),
    };
    if opens_block {
        word.insert(digits, '\\');
    }
    word
}

/// Only a string can spell out a control or invisible character, which the compiler may refuse.
fn as_source(line: &str) -> String {
    let visible = |c: char| c.is_ascii_graphic() || c.escape_debug().len() == 1;
    if line.chars().all(visible) {
        format!("/// {line}")
    } else {
        format!("#[doc = {:?}]", format!(" {line}"))
    }
}
