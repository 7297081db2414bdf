//! Notices a prefix that takes a library's other constants along with its codes.

use std::collections::HashSet;

use super::evaluate::Code;
use super::vocabulary::is_success;

/// Notes that a fifth or more of `codes` repeat a value by chance, if they do. It then gives the
/// first and the last of the names that seem to be the real codes.
///
/// Codes have a number each, while the flags, modes and sizes around them start again from 0 or 1.
pub fn doubt(codes: &[Code], notes: &mut Vec<String>) -> Option<[String; 2]> {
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
    let ends = match longest {
        [first, .., last] => Some([first, last].map(|code| code.name.text.to_owned())),
        _ => None,
    };
    let options = ends.as_ref().map(|ends| ends.join(" "));
    notes.push(format!(
        "{repeated} of the {} names repeat a value, so not all may be codes: try --between {}",
        codes.len(),
        options.as_deref().unwrap_or("or a longer prefix")
    ));
    ends
}
