//! Lists a header's enums and common prefixes, for a user who has selected nothing.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use crate::parse::header::{Header, Name};
use crate::vocabulary::{is_success, says_error};
use retcode::__siblings::rules::MAX_NAME_LEN;
use retcode_decoder::__siblings::harmless;

const MAX_SHOWN: usize = 12;

/// The names that one value of `--enum`, `--between` or `--prefix` selects.
struct Group<'a> {
    label: Cow<'a, str>,
    names: Vec<&'a Name<'a>>,
}

impl Group<'_> {
    fn looks_like_codes(&self, successes: &HashSet<&str>) -> bool {
        self.says_error() || self.names.iter().any(|name| successes.contains(name.text))
    }

    fn says_error(&self) -> bool {
        says_error(&self.label)
    }

    fn is_system(&self) -> bool {
        self.names.iter().all(|name| name.location.is_system)
    }
}

pub fn write(header: &Header) -> String {
    let (named, anonymous) = enums(header);
    let mut sections = vec![
        ("enums, for --enum", named),
        ("common prefixes, for --prefix", prefixes(header)),
    ];
    if anonymous.iter().any(|group| !group.is_system()) {
        sections.insert(1, ("enums without a name", anonymous));
    }
    // What `stdint.h` and its like declare is noise, unless there is nothing else.
    let all_system = sections.iter().flat_map(|(_, g)| g).all(Group::is_system);

    let names = header.names.iter().map(|name| name.text);
    let successes: HashSet<_> = names.filter(|name| is_success(name)).collect();

    let mut lines = Vec::new();
    for (title, groups) in &mut sections {
        groups.retain(|group| all_system || !group.is_system() || group.says_error());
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
            harmless(&match label.is_empty() {
                true => format!("  {:4}  --between {first} {last}", names.len()),
                false => format!("  {label:width$}  {:4}  {first} to {last}", names.len()),
            })
        }));
        if groups.len() > shown.len() {
            lines.push(format!("  and {} more", groups.len() - shown.len()));
        }
    }
    lines.join("\n")
}

/// The enums that have a name, and those that have none.
fn enums<'a>(header: &'a Header) -> (Vec<Group<'a>>, Vec<Group<'a>>) {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for name in &header.names {
        if let Some(index) = name.member_of {
            members.entry(index).or_default().push(name);
        }
    }
    let groups = members.into_iter().filter_map(|(index, names)| {
        let declared = &header.enums[index];
        // A typedef comes after the tag, and is what programs use.
        let label = declared
            .names
            .last()
            .map(|name| format!("{}{name}", declared.scope));
        let label = Cow::from(label.unwrap_or_default());
        (label.len() <= MAX_NAME_LEN).then_some(Group { label, names })
    });
    groups.partition(|group| !group.label.is_empty())
}

fn prefixes<'a>(header: &'a Header) -> Vec<Group<'a>> {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    // `--standalone` includes `stdint.h` unasked, and it holds no codes.
    for name in header
        .names
        .iter()
        .filter(|name| !name.location.file.contains("stdint"))
    {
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
        .map(|(label, names)| Group {
            label: label.into(),
            names,
        })
        .collect();
    groups.reverse();
    groups
}

/// The prefixes of a name: `CL_` for `CL_SUCCESS`, `hip` and `hipError` for `hipErrorUnknown`, and
/// `E` for `EPERM`.
fn prefixes_of(name: &str) -> impl Iterator<Item = &str> {
    let is_errno = name.starts_with('E') && name.bytes().all(|b| b != b'_' && b < b'a');
    let ends = (1..name.len()).filter(move |&end| match name.as_bytes()[end - 1..=end] {
        [b'_', _] | [b'a'..=b'z', b'A'..=b'Z'] => true,
        _ => is_errno && end == 1,
    });
    ends.map(|end| &name[..end])
}
