//! Turns a C comment into one line of plain text.

/// Doxygen's commands that start something other than the summary.
const SECTIONS: &[&str] = &[
    "attention",
    "code",
    "details",
    "li",
    "note",
    "par",
    "param",
    "remark",
    "remarks",
    "return",
    "returns",
    "retval",
    "sa",
    "see",
    "since",
    "todo",
    "verbatim",
    "warning",
];
/// Those whose line is no part of the text.
const LABELS: &[&str] = &["anchor", "def", "ingroup", "var"];
/// Those that only style the next word, or the entry.
const STYLES: &[&str] = &[
    "a",
    "b",
    "brief",
    "c",
    "e",
    "em",
    "endlink",
    "hideinitializer",
    "link",
    "p",
    "ref",
    "short",
    "showinitializer",
];
/// Those that make the comment about a group of names, or the file.
const HEADINGS: &[&str] = &["addtogroup", "defgroup", "file", "name", "{"];

/// The first paragraph of `comment`, less its markup and any repeat of the name or the code.
pub(super) fn summary(comment: &str, name: &str, code: i32) -> Option<String> {
    let mut commands = lines(comment).filter_map(|line| command(line.split_whitespace().next()?));
    if commands.any(|command| HEADINGS.contains(&command)) {
        return None;
    }
    let (mut words, mut after_repeat) = (Vec::new(), false);
    'paragraph: for line in lines(comment) {
        if !line.contains(char::is_alphanumeric) && !words.is_empty() {
            break;
        }
        if !line.contains(char::is_alphanumeric) || repeats(line, name) {
            continue;
        }
        for word in line.split_whitespace() {
            match command(word) {
                Some("deprecated") if words.is_empty() => words.push("Deprecated:"),
                Some("deprecated") => break 'paragraph,
                Some(command) if SECTIONS.contains(&command) => break 'paragraph,
                Some(command) if LABELS.contains(&command) => break,
                Some(command) if STYLES.contains(&command) => {}
                _ if words.is_empty() && (repeats(word, name) || is_number(word, code)) => {
                    after_repeat = true
                }
                _ if words.is_empty() && after_repeat && matches!(word, "-" | "--" | ":") => {}
                _ => words.push(without_link(word)),
            }
        }
    }
    let text = super::printable(&words.join(" "));
    let text = text.trim_end_matches([':', ' ']).split_whitespace();
    Some(text.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// The lines of one or more comments, without the marks that make them comments.
fn lines(comment: &str) -> impl Iterator<Item = &str> {
    let mut in_block = false;
    comment.lines().map(move |line| {
        let line = line.trim();
        let mut text = match line.get(..2) {
            Some(open @ ("/*" | "//")) if !in_block => {
                in_block = open == "/*";
                &line[2..]
            }
            _ => line,
        };
        let opened_here = text.len() < line.len();
        if let Some(inside) = text.strip_suffix("*/").filter(|_| in_block) {
            (text, in_block) = (inside.trim_end_matches('*'), false);
        }
        if opened_here {
            let unmarked = text.trim_start_matches(['*', '/', '!']);
            text = unmarked.strip_prefix('<').unwrap_or(unmarked);
        } else {
            text = text.trim_start_matches('*');
        }
        // In a macro, each line ends in a backslash.
        text.strip_suffix(" \\").unwrap_or(text).trim()
    })
}

fn command(word: &str) -> Option<&str> {
    let command = word.strip_prefix(['@', '\\'])?;
    Some(command.split_once('[').map_or(command, |(name, _)| name))
}

/// Doxygen links `#NAME` and `::NAME`.
fn without_link(word: &str) -> &str {
    let target = word.strip_prefix("::").or_else(|| {
        let name = word.strip_prefix('#')?;
        name.contains(|c: char| c == '_' || c.is_ascii_uppercase())
            .then_some(name)
    });
    target.unwrap_or(word)
}

fn repeats(text: &str, name: &str) -> bool {
    text.strip_suffix(':').unwrap_or(text) == name
}

/// Headers with implicit values number them in comments, as `4`, `4:` or `(4)`.
fn is_number(word: &str, code: i32) -> bool {
    let number = word.trim_matches(['(', ')', ':', ',']);
    match number.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16) == Ok(code.cast_unsigned()),
        None => number.parse() == Ok(code),
    }
}
