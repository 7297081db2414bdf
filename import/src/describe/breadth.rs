//! Notices a prefix that takes a library's other constants along with its codes.

use std::collections::HashSet;

use crate::evaluate::code::Code;
use crate::vocabulary::{has_error_word, is_success};

/// A note that a fifth or more of `codes` repeat a value by chance, if they do. It gives the
/// options that select what seem to be the real codes.
///
/// Codes have a number each, while the flags, modes and sizes around them start again from 0 or 1.
/// `has_rule` tells that the user gave `--success`, which cannot be given twice.
pub fn doubt(codes: &[Code], has_rule: bool) -> Option<String> {
    let names: HashSet<_> = codes.iter().map(|code| code.name.text).collect();
    let is_alias = |code: &Code| {
        let mut terms = code.name.terms();
        terms.next().is_some_and(|term| names.contains(term)) && terms.next().is_none()
    };
    let repeats =
        |seen: &mut HashSet<i32>, code: &Code| !seen.insert(code.value) && !is_alias(code);

    let mut seen = HashSet::new();
    // Each module of a library may have a success code of its own.
    let by_chance = |code: &&Code| repeats(&mut seen, code) && !is_success(code.name.text);
    let repeated = codes.iter().filter(by_chance).count();
    if repeated < 3 || 5 * repeated < codes.len() {
        return None;
    }

    // The codes are likely to be the longest run of distinct values. It starts at a success, or at
    // a name such as `ACME_ERR_IO` if other constants lie between the success and the failures.
    let success = codes.iter().find(|code| is_success(code.name.text));
    let longest_run = |starts: fn(&str) -> bool, taken: Option<i32>| {
        let (mut longest, mut rest): (&[Code], _) = (&[], codes);
        while let Some(start) = rest.iter().position(|code| starts(code.name.text)) {
            rest = &rest[start..];
            let (first, mut seen) = (rest[0].name, HashSet::from_iter(taken));
            seen.insert(rest[0].value);
            let goes_on = |code: &&Code| {
                code.name.location.file == first.location.file
                    && code.name.member_of == first.member_of
                    && !repeats(&mut seen, code)
            };
            let run;
            (run, rest) = rest.split_at(1 + rest[1..].iter().take_while(goes_on).count());
            if run.len() > longest.len() {
                longest = run;
            }
        }
        longest
    };
    let whole = longest_run(is_success, None);
    let failures = longest_run(has_error_word, success.map(|code| code.value));
    let (run, success) = match failures.len() > whole.len() {
        true => (failures, success.filter(|_| !has_rule)),
        false => (whole, None),
    };
    let success = success.map(|code| format!(" --success {}", code.name.text));
    let options = match run {
        [first, .., last] => format!(
            "--between {} {}{}",
            first.name.text,
            last.name.text,
            success.unwrap_or_default()
        ),
        _ => "--between or a longer prefix".into(),
    };
    let count = codes.len();
    Some(format!(
        "{repeated} of the {count} names repeat a value, so not all may be codes: try {options}"
    ))
}
