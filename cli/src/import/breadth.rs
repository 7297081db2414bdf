//! Notices a prefix that takes a library's other constants along with its codes.

use std::collections::HashSet;

use super::evaluate::Code;
use super::vocabulary::is_success;

/// Advice to select with `--between`, if a fifth or more of `codes` repeat a value by chance.
///
/// Codes have a number each, while the flags, modes and sizes around them start again from 0 or 1.
pub fn doubt(codes: &[Code]) -> Option<String> {
    let names: HashSet<_> = codes.iter().map(|code| code.name.text).collect();
    let is_alias = |code: &Code| {
        let mut terms = code.name.terms();
        terms.next().is_some_and(|term| names.contains(term)) && terms.next().is_none()
    };
    let repeats =
        |seen: &mut HashSet<i32>, code: &Code| !seen.insert(code.value) && !is_alias(code);

    let mut seen = HashSet::new();
    let repeated = codes.iter().filter(|code| repeats(&mut seen, code)).count();
    if repeated < 3 || 5 * repeated < codes.len() {
        return None;
    }

    // The codes are likely to be the longest run of distinct values that starts at a success.
    let mut longest: &[Code] = &[];
    let mut rest = codes;
    while let Some(start) = rest.iter().position(|code| is_success(code.name.text)) {
        rest = &rest[start..];
        let (first, mut seen) = (rest[0].name, HashSet::new());
        let goes_on = |code: &&Code| {
            code.name.location.file == first.location.file
                && code.name.member_of == first.member_of
                && !repeats(&mut seen, code)
        };
        let run;
        (run, rest) = rest.split_at(rest.iter().take_while(goes_on).count());
        if run.len() > longest.len() {
            longest = run;
        }
    }
    let options = match longest {
        [first, .., last] => format!("--between {} {}", first.name.text, last.name.text),
        _ => "--between or a longer prefix".into(),
    };
    Some(format!(
        "{repeated} of the {} names repeat a value, so not all may be codes: try {options}",
        codes.len()
    ))
}
