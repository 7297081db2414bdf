//! Gives a code the description that the header has for it.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::comments::Comments;
use super::evaluate::Code;
use super::header::Header;
use super::listing::Place;
use super::{prose, source};

/// The description of each of `codes` that has one, by name.
pub(super) fn descriptions<'a>(
    header: &Header,
    codes: &[Code<'a>],
    notes: &mut Vec<String>,
) -> HashMap<&'a str, String> {
    let mut descriptions = HashMap::new();
    let mut describe = |code: &Code<'a>, comments: &Comments, line| {
        let name = code.name.text;
        let texts = comments.about(name, line)?;
        let summary = texts
            .iter()
            .find_map(|text| prose::summary(text, name, code.value));
        descriptions.extend(summary.map(|summary| (name, summary)));
        Some(())
    };

    // A name that is not on its line came from an X-macro, whose list may be in another file.
    let mut in_lists = Vec::new();
    let declared: Vec<_> = codes.iter().map(|code| (code.name.place, code)).collect();
    visit(&declared, notes, |comments, line, code| {
        if describe(code, comments, line).is_none() {
            let lists = comments
                .words_on(line)
                .filter_map(|word| header.macros.get(word));
            let in_files = lists.filter(|list| !list.file.starts_with('<'));
            in_lists.extend(in_files.map(|&list| (list, code)));
        }
    });
    visit(&in_lists, notes, |comments, line, code| {
        describe(code, comments, line);
    });
    descriptions
}

/// Calls `visitor` for each place, reading each file once.
fn visit<T: Copy>(
    places: &[(Place, T)],
    notes: &mut Vec<String>,
    mut visitor: impl FnMut(&Comments, usize, T),
) {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for &(place, item) in places {
        by_file
            .entry(place.path())
            .or_default()
            .push((place.line, item));
    }
    for (path, items) in by_file {
        match source::read(Path::new(&path)) {
            Ok(text) => {
                let comments = Comments::new(&text);
                for (line, item) in items {
                    visitor(&comments, line, item);
                }
            }
            Err(error) => notes.push(format!("some descriptions are missing: {error:#}")),
        }
    }
}
