//! Which of a header's names use which others.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::parse::header::{Fragment, Header};
use crate::parse::{lexer::Class, listing};

/// A graph of names. Names that are spelled alike in two C++ scopes count as one, which at worst
/// leaves a code out.
#[derive(Default)]
pub struct Uses<'a> {
    used: HashMap<&'a str, Vec<&'a str>>,
    users: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Uses<'a> {
    /// What the enumerators, typedefs and constants use, after macros are expanded.
    pub fn new(header: &Header<'a>) -> Self {
        let mut uses = Self::default();
        for fragment in &header.fragments {
            // If one constant of a declaration does not compile, neither do the others.
            uses.add(fragment.names[0], words(header, &fragment.range));
            for &name in &fragment.names[1..] {
                uses.add(name, [fragment.names[0]]);
            }
        }
        for declared in &header.enums {
            let mut previous = None;
            for member in &declared.members {
                let name = member.names[0];
                uses.add(name, words(header, &member.range));
                uses.add(name, words(header, &declared.base));
                uses.add(name, previous.filter(|_| is_implicit(header, member)));
                previous = Some(name);
            }
            // How wide an enum's type is depends on all of its members.
            if let Some((&first, typedefs)) = declared.names.split_first() {
                uses.add(first, declared.members.iter().map(|member| member.names[0]));
                typedefs.iter().for_each(|&name| uses.add(name, [first]));
            }
        }
        uses
    }

    pub fn add(&mut self, user: &'a str, words: impl IntoIterator<Item = &'a str>) {
        let used = self.used.entry(user).or_default();
        for word in words {
            used.push(word);
            self.users.entry(word).or_default().push(user);
        }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.used.contains_key(name)
    }

    /// The declared ones of `names`, and all that they use, directly or not.
    pub fn needed_by<'b>(&self, names: impl Iterator<Item = &'b str>) -> HashSet<&'a str> {
        let mut open: Vec<&str> = names.collect();
        let mut needed = HashSet::new();
        while let Some(name) = open.pop() {
            let entry = self.used.get_key_value(name);
            if let Some((_, used)) = entry.filter(|(name, _)| needed.insert(**name)) {
                open.extend(used);
            }
        }
        needed
    }

    /// Gives `mark` to `name` and to all that use it, directly or not, unless they have a mark.
    pub fn spread<T: Clone>(&self, marks: &mut HashMap<&'a str, T>, name: &'a str, mark: &T) {
        let mut open = vec![name];
        while let Some(name) = open.pop() {
            if !marks.contains_key(name) {
                marks.insert(name, mark.clone());
                open.extend(self.users.get(name).into_iter().flatten());
            }
        }
    }
}

/// Whether an enumerator has no `=`, and so is one more than the enumerator before it.
pub fn is_implicit(header: &Header, member: &Fragment) -> bool {
    !header.listing[member.range.clone()].contains('=')
}

/// The words in a part of the listing.
pub fn words<'a>(
    header: &Header<'a>,
    part: &Range<usize>,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let tokens = listing::code(&header.listing[part.clone()]).map(|(token, _)| token);
    let words = tokens.filter(|token| token.class == Class::Word);
    words.map(|token| token.text)
}
