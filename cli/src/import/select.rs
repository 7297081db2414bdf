//! Picks the names that the user asked for.

use anyhow::{Context, Result, ensure};
use wildmatch::WildMatch;

use super::NothingSelected;
use super::args::Selection;
use super::header::{Header, Name};

/// `domain!` takes no more.
const MAX_NAMES: usize = 20_000;

/// The names that pass every option, in the header's order.
pub(super) fn select<'a>(
    header: &'a Header<'a>,
    selection: &Selection,
    notes: &mut Vec<String>,
) -> Result<Vec<&'a Name<'a>>> {
    let nothing = |cause: &str| NothingSelected::new(cause, header);
    let Selection {
        enum_name,
        prefixes,
        between,
        excludes,
    } = selection;
    ensure!(
        enum_name.is_some() || !prefixes.is_empty() || !between.is_empty(),
        nothing("nothing is selected: choose the codes with --enum, --prefix or --between")
    );

    let mut names: Vec<_> = match &between[..] {
        [first, last] => span(&header.names, first, last)?.iter().collect(),
        _ => header.names.iter().collect(),
    };
    if let Some(wanted) = enum_name.as_deref() {
        let index = header.enums.iter().position(|e| e.contains(&wanted));
        ensure!(
            index.is_some(),
            nothing(&format!("the header has no enum `{wanted}`"))
        );
        names.retain(|name| name.member_of == index);
    }
    if !prefixes.is_empty() {
        names.retain(|name| prefixes.iter().any(|prefix| name.text.starts_with(prefix)));
    }
    for prefix in prefixes {
        if !names.iter().any(|name| name.text.starts_with(prefix)) {
            notes.push(format!("--prefix {prefix} selects nothing"));
        }
    }

    for glob in excludes {
        let (pattern, before) = (WildMatch::new(glob), notes.len());
        for name in names.extract_if(.., |name| pattern.matches(name.text)) {
            notes.push(format!(
                "left out {}: it matches --exclude {glob}",
                name.text
            ));
        }
        if notes.len() == before {
            notes.push(format!("--exclude {glob} matches no selected name"));
        }
    }

    ensure!(!names.is_empty(), nothing("no name is selected"));
    ensure!(
        names.len() <= MAX_NAMES,
        "{} names are selected, and a domain holds at most {MAX_NAMES}: select fewer",
        names.len()
    );
    Ok(names)
}

fn span<'a>(names: &'a [Name<'a>], first: &str, last: &str) -> Result<&'a [Name<'a>]> {
    let find = |wanted: &str| {
        let place = names.iter().position(|name| name.text == wanted);
        place.with_context(|| {
            let alike = names.iter().find(|n| n.text.eq_ignore_ascii_case(wanted));
            let advice = alike.map_or_else(
                || "give two of its macros or enumerators".into(),
                |name| format!("did you mean `{}`?", name.text),
            );
            format!("--between: the header does not declare `{wanted}`: {advice}")
        })
    };
    let (start, end) = (find(first)?, find(last)?);
    ensure!(
        start <= end,
        "--between: `{last}` is declared before `{first}`: swap them"
    );
    Ok(&names[start..=end])
}
