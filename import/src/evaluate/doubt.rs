//! Finds the values that compile without the missing headers, but that those headers could change.
//!
//! A missing header may define any macro. So an `#if` that tests an undefined macro is *open*: it
//! could go either way. A name is in doubt if it is a default (`#ifndef A`, `#define A 0`), if
//! another branch of an open `#if` declares it too, if it is counted on past an open `#if` in its
//! enum, or if it uses a name that is in doubt.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::conditions::Conditions;
use super::uses::{self, Uses};
use crate::compile::source;
use crate::parse::header::{Enum, Fragment, Header, Name};
use crate::parse::lexer;
use crate::parse::listing::{self, Location};

/// An `#if` that tests a name in doubt puts more names in doubt. This many such steps are followed.
const MAX_ROUNDS: usize = 16;

/// The most words that are taken from the source lines of one declaration.
const MAX_WORDS: usize = 256;

/// The files of the user's own, and those that declare the `selected` names.
pub fn files<'a>(header: &Header<'a>, selected: &[&Name<'a>]) -> BTreeMap<&'a str, PathBuf> {
    let own_lines = listing::lines(header.listing).filter(|line| !line.location.is_system);
    let locations = own_lines.map(|line| line.location);
    let mut files = BTreeMap::new();
    for location in locations.chain(selected.iter().map(|name| name.location)) {
        files
            .entry(location.file)
            .or_insert_with(|| location.path().into());
    }
    files
}

fn texts<'a>(header: &Header<'a>, selected: &[&Name<'a>]) -> Vec<(&'a str, String)> {
    let files = files(header, selected).into_iter();
    let texts = files.filter_map(|(file, path)| Some((file, source::read(&path, None).ok()?.text)));
    texts.collect()
}

/// The names that are in doubt, each with the macro that would decide it.
pub fn doubts<'a>(header: &Header<'a>, selected: &[&Name<'a>]) -> HashMap<&'a str, String> {
    doubts_in(header, &texts(header, selected))
}

/// A selected name whose value is one that C libraries disagree on, and the macro that gives it.
pub fn from_c_library<'a>(
    header: &Header<'a>,
    selected: &[&Name<'a>],
) -> Option<(&'a str, &'a str)> {
    let is_numbered_by_it = |Location {
                                 file, is_system, ..
                             }: Location| {
        let name = file.rsplit('/').next().unwrap_or_default();
        is_system
            && ["errno", "signal", "signum", "netdb"]
                .iter()
                .any(|stem| name.starts_with(stem))
    };
    let macros = header
        .names
        .iter()
        .filter(|name| is_numbered_by_it(name.location));
    let mut macros = macros.peekable();
    macros.peek()?;
    let texts = texts(header, selected);
    let files = texts
        .iter()
        .map(|(file, text)| (*file, Conditions::new(text)));
    let (uses, mut marks) = (
        Search::new(header, &Vec::from_iter(files)).uses,
        HashMap::new(),
    );
    macros.for_each(|name| uses.spread(&mut marks, name.text, &name.text));
    selected
        .iter()
        .find_map(|name| Some((name.text, *marks.get(name.text)?)))
}

/// As [`doubts`], given the text of each source file under the name that the listing has for it.
pub fn doubts_in<'a>(header: &Header<'a>, texts: &[(&str, String)]) -> HashMap<&'a str, String> {
    let files = texts
        .iter()
        .map(|(file, text)| (*file, Conditions::new(text)));
    let files: Vec<_> = files.collect();

    let mut search = Search::new(header, &files);
    for _ in 0..MAX_ROUNDS {
        let before = search.doubts.len();
        for (file, conditions) in &files {
            search.read(file, conditions);
        }
        if search.doubts.len() == before {
            break;
        }
    }
    search.doubts
}

struct Search<'a, 'h> {
    header: &'h Header<'a>,
    uses: Uses<'a>,
    /// Where each name is declared.
    locations: HashMap<&'a str, Location<'a>>,
    /// The enums of each file.
    enums: HashMap<&'a str, Vec<&'h Enum<'a>>>,
    doubts: HashMap<&'a str, String>,
}

impl<'a, 'h> Search<'a, 'h> {
    fn new(header: &'h Header<'a>, files: &[(&str, Conditions)]) -> Self {
        let files: HashMap<_, _> = files.iter().map(|(file, read)| (*file, read)).collect();
        let mut search = Self {
            header,
            uses: Uses::new(header),
            locations: HashMap::new(),
            enums: HashMap::new(),
            doubts: HashMap::new(),
        };
        for (&name, definition) in &header.macros {
            let tokens = definition.definition.iter().flatten().copied();
            search.uses.add(name, tokens.filter(|t| lexer::is_word(t)));
            search.locations.insert(name, definition.location);
        }
        for declared in &header.enums {
            let in_file = search.enums.entry(declared.location.file).or_default();
            in_file.push(declared);
        }
        let members = header.enums.iter().flat_map(|declared| &declared.members);
        for fragment in members.chain(&header.fragments) {
            search.add_fragment(fragment, files.get(fragment.location.file).copied());
        }
        search
    }

    /// The listing no longer shows which macros a declaration used, but its source lines do.
    fn add_fragment(&mut self, fragment: &Fragment<'a>, file: Option<&Conditions>) {
        let lines = fragment.location.line..=fragment.last_line;
        let words = file
            .into_iter()
            .flat_map(|file| file.words_on(lines.clone()));
        let macros = words
            .take(MAX_WORDS)
            .filter_map(|word| self.header.macros.get(word));
        self.uses
            .add(fragment.names[0], macros.map(|used| used.text));
        let located = fragment.names.iter().map(|&name| (name, fragment.location));
        self.locations.extend(located);
    }

    /// Puts in doubt what the conditionals of one file decide.
    fn read(&mut self, file: &str, conditions: &Conditions) {
        let conditionals = &conditions.conditionals;
        let causes: Vec<_> = conditionals.iter().map(|c| self.cause(&c.words)).collect();
        for word in &conditions.words {
            let Some((&name, location)) = self.locations.get_key_value(word.text) else {
                continue;
            };
            let live = conditions
                .around(location.line)
                .filter(|_| location.file == file);
            let live: Vec<_> = live.collect();
            let cause = conditions.around(word.line).find_map(|branch| {
                let index = branch.conditional;
                if live.contains(&branch) {
                    let is_default = word.is_defined && conditionals[index].words.contains(&name);
                    return (is_default && self.has_value(name)).then(|| name.to_owned());
                }
                let is_rival = word.is_defined || live.iter().any(|b| b.conditional == index);
                causes[index].clone().filter(|_| is_rival)
            });
            if let Some(cause) = cause {
                self.uses.spread(&mut self.doubts, name, &cause);
            }
        }

        let ends = conditionals.iter().map(|c| c.last_line).zip(causes);
        let mut open_ends: Vec<_> = ends
            .filter_map(|(end, cause)| Some((end, cause?)))
            .collect();
        open_ends.sort();
        for declared in self.enums.get(file).into_iter().flatten() {
            let mut previous_line = declared.location.line;
            for member in declared.members.iter().filter(|m| m.location.file == file) {
                let next = open_ends.partition_point(|&(end, _)| end <= previous_line);
                let passed = open_ends
                    .get(next)
                    .filter(|(end, _)| *end < member.location.line);
                if let Some((_, cause)) = passed.filter(|_| uses::is_implicit(self.header, member))
                {
                    self.uses.spread(&mut self.doubts, member.names[0], cause);
                }
                previous_line = member.last_line;
            }
        }
    }

    /// The macro that leaves a condition with these words open, if one does.
    fn cause(&self, words: &[&str]) -> Option<String> {
        words.iter().find_map(|&word| {
            // Names such as `__GNUC__` and `_WIN32` are the compiler's to define.
            let is_reserved = matches!(word.as_bytes(), [b'_', b'A'..=b'Z', ..]);
            let is_settled =
                is_reserved || lexer::is_built_in(word) || self.header.macros.contains_key(word);
            let undefined = (!is_settled).then(|| word.to_owned());
            undefined.or_else(|| self.doubts.get(word).cloned())
        })
    }

    /// Whether a macro has a body. An include guard looks like a default, but has none.
    fn has_value(&self, name: &str) -> bool {
        let definition = self.header.macros.get(name);
        definition.is_some_and(|definition| definition.terms().next().is_some())
    }
}
