//! Lists a header's enums and common prefixes, for a user who has selected nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::header::{Header, Name};
use super::vocabulary::{is_success, says_error};
use crate::table::MAX_NAME_LEN;

const MAX_SHOWN: usize = 12;

/// The names that one value of `--enum` or `--prefix` selects.
struct Group<'a> {
    label: &'a str,
    names: Vec<&'a Name<'a>>,
}

impl Group<'_> {
    fn looks_like_codes(&self, successes: &HashSet<&str>) -> bool {
        says_error(self.label) || self.names.iter().any(|name| successes.contains(name.text))
    }

    fn is_system(&self) -> bool {
        self.names.iter().all(|name| name.place.is_system)
    }
}

pub(super) fn write(header: &Header) -> String {
    let mut sections = [
        ("enums, for --enum", enums(header)),
        ("common prefixes, for --prefix", prefixes(header)),
    ];
    // What `stdint.h` and its like declare is noise, unless there is nothing else.
    let all_system = sections.iter().flat_map(|(_, g)| g).all(Group::is_system);

    let successes: Vec<_> = header
        .names
        .iter()
        .filter(|name| is_success(name.text))
        .collect();
    let first_success = successes
        .iter()
        .find(|name| all_system || !name.place.is_system)
        .copied();
    let successes: HashSet<_> = successes.iter().map(|name| name.text).collect();

    let mut lines = Vec::new();
    for (title, groups) in &mut sections {
        groups.retain(|group| all_system || !group.is_system() || says_error(group.label));
        groups.sort_by_cached_key(|group| {
            let rank = (!group.is_system(), group.looks_like_codes(&successes));
            Reverse((rank, group.names.len()))
        });
        let none = if groups.is_empty() { " none" } else { "" };
        lines.push(format!("\nThe header's {title}:{none}"));

        let shown = &groups[..groups.len().min(MAX_SHOWN)];
        let width = shown.iter().map(|g| g.label.len()).max().unwrap_or(0);
        lines.extend(shown.iter().map(|Group { label, names }| {
            let (first, last) = (names[0].text, names[names.len() - 1].text);
            let line = format!("  {label:width$}  {:4}  {first} to {last}", names.len());
            super::printable(&line)
        }));
        if groups.len() > shown.len() {
            lines.push(format!("  and {} more", groups.len() - shown.len()));
        }
    }
    lines.extend(first_success.map(|Name { text, place, .. }| {
        let start = format!("{text}, at {}:{}", place.path(), place.line);
        format!(
            "\nWhere a prefix selects too much, try --between from {}",
            super::printable(&start)
        )
    }));
    lines.join("\n")
}

fn enums<'a>(header: &'a Header) -> Vec<Group<'a>> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for name in &header.names {
        if let Some(index) = name.member_of {
            members.entry(index).or_default().push(name);
        }
    }
    let named = members.into_iter().filter_map(|(index, names)| {
        // A typedef comes after the tag, and is what programs use.
        let label = *header.enums[index].last()?;
        (label.len() <= MAX_NAME_LEN).then_some(Group { label, names })
    });
    named.collect()
}

fn prefixes<'a>(header: &'a Header) -> Vec<Group<'a>> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for name in &header.names {
        if !name.takes_arguments && !name.text.starts_with('_') && name.text.len() <= MAX_NAME_LEN {
            for prefix in prefixes_of(name.text).take(3) {
                members.entry(prefix).or_default().push(name);
            }
        }
    }
    // Of the prefixes that select the same names, the longest sorts last and says most.
    let mut seen = HashSet::new();
    let mut groups: Vec<_> = members
        .into_iter()
        .rev()
        .filter(|(_, names)| names.len() > 1 && seen.insert((names[0].text, names.len())))
        .map(|(label, names)| Group { label, names })
        .collect();
    groups.reverse();
    groups
}

/// `CL_` of `CL_SUCCESS`, `hip` and `hipError` of `hipErrorUnknown`, and `E` of `EPERM`.
fn prefixes_of(name: &str) -> impl Iterator<Item = &str> {
    let is_errno = name.starts_with('E') && name.bytes().all(|b| b != b'_' && b < b'a');
    let ends = (1..name.len()).filter(move |&end| match name.as_bytes()[end - 1..=end] {
        [b'_', _] | [b'a'..=b'z', b'A'..=b'Z'] => true,
        _ => is_errno && end == 1,
    });
    ends.map(|end| &name[..end])
}
