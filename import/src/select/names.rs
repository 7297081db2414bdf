//! Picks the names that the user asked for.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use retcode::__siblings::rules::MAX_NAMES;
use wildmatch::WildMatch;

use super::nothing::NothingSelected;
use crate::options::Selection;
use crate::parse::header::{Enum, Header, Name};

/// The names that pass every option or are among `also`, in the header's order.
pub fn select<'a>(
    header: &'a Header<'a>,
    selection: &Selection,
    also: &HashSet<&str>,
    notes: &mut Vec<String>,
) -> Result<Vec<&'a Name<'a>>> {
    let nothing = |cause: &str| NothingSelected::new(cause, header);
    let mut names = Vec::new();
    if !selection.is_empty() {
        names = by_options(header, selection, notes)?;
        for glob in &selection.excludes {
            exclude(&mut names, glob, also, notes);
        }
        ensure!(!names.is_empty(), nothing("no name is selected"));
    }

    // An `enum class` may have an `Ok` that is not the `Ok` which is meant.
    let scopes: HashSet<_> = names.iter().map(|name| &*name.scope).collect();
    let is_near = |name: &Name| scopes.is_empty() || scopes.contains(&*name.scope);
    let mut missing = also.clone();
    names.iter().for_each(|name| _ = missing.remove(name.text));
    let others = header
        .names
        .iter()
        .filter(|name| missing.contains(name.text));
    names.extend(others.filter(|name| name.scope.is_empty() || is_near(name)));
    names.sort_by_key(|name| name.offset);

    ensure!(
        !names.is_empty(),
        nothing("nothing is selected: choose the codes with --enum, --prefix or --between")
    );
    ensure!(
        names.len() <= MAX_NAMES,
        "{} names are selected, and a domain holds at most {MAX_NAMES}: select fewer",
        names.len()
    );
    let mut seen = HashMap::new();
    for name in &names {
        if let Some(first) = seen.insert(name.text, name) {
            let (first, second) = (first.path(), name.path());
            bail!("both {first} and {second} are selected: choose one of their enums with --enum");
        }
    }
    Ok(names)
}

fn by_options<'a>(
    header: &'a Header<'a>,
    selection: &Selection,
    notes: &mut Vec<String>,
) -> Result<Vec<&'a Name<'a>>> {
    let mut names: Vec<_> = match &selection.between[..] {
        [first, last] => span(&header.names, first, last)?.iter().collect(),
        _ => header.names.iter().collect(),
    };
    if let Some(wanted) = &selection.enum_name {
        let index = find_enum(header, wanted)?;
        names.retain(|name| name.member_of == Some(index));
    }
    let prefixes = &selection.prefixes;
    if !prefixes.is_empty() {
        names.retain(|name| prefixes.iter().any(|prefix| name.text.starts_with(prefix)));
    }
    for prefix in prefixes {
        if !names.iter().any(|name| name.text.starts_with(prefix)) {
            notes.push(format!("--prefix {prefix} selects nothing"));
        }
    }
    Ok(names)
}

fn exclude(names: &mut Vec<&Name>, glob: &str, also: &HashSet<&str>, notes: &mut Vec<String>) {
    let (pattern, before) = (WildMatch::new(glob), notes.len());
    let matches = |name: &str| pattern.matches(name) && !also.contains(name);
    for Name { text, .. } in names.extract_if(.., |name| matches(name.text)) {
        notes.push(format!("left out {text}: it matches --exclude {glob}"));
    }
    if notes.len() == before && !also.iter().any(|name| pattern.matches(name)) {
        notes.push(format!("--exclude {glob} matches no selected name"));
    }
}

/// The index of the enum called `wanted`, which in C++ may have any part of its scope in front.
fn find_enum(header: &Header, wanted: &str) -> Result<usize> {
    let ending = format!("::{}", wanted.trim_start_matches("::"));
    let path = |(index, declared): (usize, &Enum)| {
        let mut paths = declared
            .names
            .iter()
            .map(|name| format!("::{}{name}", declared.scope));
        let path = paths.find(|path| path.ends_with(&ending));
        Some((index, path.filter(|_| !declared.members.is_empty())?))
    };
    let found: Vec<_> = header.enums.iter().enumerate().filter_map(path).collect();
    let exact = found.iter().find(|(_, path)| *path == ending);
    match (exact, &found[..]) {
        (Some((index, _)), _) | (None, [(index, _)]) => Ok(*index),
        (None, []) => {
            let cause = format!("the header has no enum `{wanted}`");
            bail!(NothingSelected::new(&cause, header))
        }
        (None, _) => {
            let paths: Vec<_> = found.iter().map(|(_, path)| &path[2..]).collect();
            bail!("--enum {wanted} is ambiguous: give {}", paths.join(" or "))
        }
    }
}

fn span<'a>(names: &'a [Name<'a>], first: &str, last: &str) -> Result<&'a [Name<'a>]> {
    let find = |wanted: &str| {
        let index = names.iter().position(|name| name.text == wanted);
        index.with_context(|| {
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
