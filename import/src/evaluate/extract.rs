//! Copies out of a header just the declarations that some names need.

use std::collections::{HashMap, HashSet};

use super::code::Flaw;
use super::uses::{self, Uses};
use crate::compile::{messages, skip::STAND_INS};
use crate::parse::header::{Enum, Fragment, Header};
use crate::parse::{lexer, listing};

/// Stands for the file name in the compiler's messages.
const FILE: &str = "retcode-extract";

/// Enums, typedefs and constants as source code. Each enumerator has a line of its own, so an error
/// costs only the names on its line and those that use them.
pub struct Extract<'a> {
    lines: Vec<Line<'a>>,
    uses: Uses<'a>,
    /// The names of the C++ namespaces and classes.
    scopes: HashSet<&'a str>,
    /// The names that do not compile, and why.
    flaws: HashMap<&'a str, Flaw>,
}

struct Line<'a> {
    text: String,
    /// The line stays as long as one of these names has no flaw.
    names: Vec<&'a str>,
}

impl<'a> Extract<'a> {
    /// The declarations of `words`, and of all that those use.
    pub fn new<'b>(header: &'a Header<'a>, words: impl Iterator<Item = &'b str>) -> Self {
        let scopes = header.enums.iter().map(|declared| &declared.scope);
        let scopes = scopes.chain(header.fragments.iter().map(|fragment| &fragment.scope));
        let mut extract = Self {
            lines: Vec::new(),
            uses: Uses::new(header),
            scopes: scopes.flat_map(|scope| scope.split("::")).collect(),
            flaws: HashMap::new(),
        };
        let needed = extract.uses.needed_by(words);
        let is_needed = |fragment: &Fragment| fragment.names.iter().any(|n| needed.contains(n));

        let mut parts = Vec::new();
        // A header may have a `uint32_t` of its own, which would clash with that of `stdint.h`.
        let mut seen = HashSet::new();
        for fragment in header.fragments.iter().filter(|f| is_needed(f)) {
            if seen.insert((&fragment.scope, &fragment.names)) {
                parts.push((fragment.range.start, vec![fragment_line(header, fragment)]));
            }
        }
        for declared in &header.enums {
            if declared.members.iter().any(is_needed) {
                parts.push((declared.offset, enum_lines(header, declared, &needed)));
                extract.check_members(header, declared);
            }
        }
        parts.sort_by_key(|&(offset, _)| offset);
        extract.lines = parts.into_iter().flat_map(|(_, lines)| lines).collect();
        extract
    }

    /// Why an expression that has these words cannot compile, as far as is known.
    pub fn flaw<'b>(&self, mut words: impl Iterator<Item = &'b str>) -> Option<Flaw> {
        words.find_map(|word| {
            let is_known =
                self.uses.declares(word) || self.scopes.contains(word) || lexer::is_built_in(word);
            let undeclared = (!is_known).then(|| Flaw::Undeclared(word.into()));
            undeclared.or_else(|| self.flaws.get(word).cloned())
        })
    }

    pub fn source(&self) -> String {
        let mut source = format!("#line 1 \"{FILE}\"\n");
        for line in &self.lines {
            if line.names.iter().any(|name| !self.flaws.contains_key(name)) {
                source += &line.text;
            }
            source.push('\n');
        }
        source
    }

    /// Drops the lines that the compiler's errors are on, and gives whether there were any.
    pub fn blame(&mut self, output: &str) -> bool {
        let flaws_before = self.flaws.len();
        for error in messages::errors_in(FILE, output) {
            let line = self.lines.get(error.line.wrapping_sub(1));
            for name in line.iter().flat_map(|line| &line.names) {
                let flaw = Flaw::Error(error.text.into());
                self.uses.spread(&mut self.flaws, name, &flaw);
            }
        }
        self.flaws.len() > flaws_before
    }

    /// Finds the enumerators that use something undeclared, or whose position is unknown.
    fn check_members(&mut self, header: &Header<'a>, declared: &Enum<'a>) {
        let mut previous_end = declared.offset;
        for (index, member) in declared.members.iter().enumerate() {
            let gap = &header.listing[previous_end..member.range.start];
            let follows_skipped = gap.contains(STAND_INS) && uses::is_implicit(header, member);
            let words =
                uses::words(header, &declared.base).chain(uses::words(header, &member.range));
            if index > 0 && !listing::one_line(gap).contains(',') {
                // One of the two words is a macro that nothing defined.
                let flaw = Flaw::Other("its enum holds a macro that is not defined");
                for member in &declared.members[index - 1..=index] {
                    self.uses.spread(&mut self.flaws, member.names[0], &flaw);
                }
            } else if follows_skipped {
                let flaw = Flaw::Other("its enum includes a header that was skipped");
                self.uses.spread(&mut self.flaws, member.names[0], &flaw);
            } else if let Some(flaw) = self.flaw(words.filter(|word| *word != "deprecated")) {
                self.uses.spread(&mut self.flaws, member.names[0], &flaw);
            }
            previous_end = member.range.end;
        }
    }
}

fn fragment_line<'a>(header: &Header, fragment: &Fragment<'a>) -> Line<'a> {
    let (open, close) = namespaces(&fragment.scope);
    let text = listing::one_line(&header.listing[fragment.range.clone()]);
    Line {
        text: format!("{open}{text}{close}"),
        names: fragment.names.clone(),
    }
}

fn enum_lines<'a>(header: &Header, declared: &Enum<'a>, needed: &HashSet<&str>) -> Vec<Line<'a>> {
    let (open, close) = namespaces(&declared.scope);
    let text = |part: &std::ops::Range<usize>| listing::one_line(&header.listing[part.clone()]);
    let own_tag = format!("retcode_enum_{}", declared.offset);
    let tag = declared.tag.unwrap_or(&own_tag);
    let class = if declared.is_scoped { "class " } else { "" };
    let members = declared.members.iter();
    let members: Vec<_> = members.filter(|m| needed.contains(m.names[0])).collect();

    let frame = |text| Line {
        text,
        names: members.iter().map(|member| member.names[0]).collect(),
    };
    let base = text(&declared.base);
    let mut lines = vec![frame(format!("{open}enum {class}{tag} {base} {{"))];
    lines.extend(members.iter().map(|member| Line {
        text: text(&member.range) + ",",
        names: member.names.clone(),
    }));
    lines.push(frame(format!("}};{close}")));
    // In C a tag is not the name of a type, and a typedef may be spelled like it.
    let typedefs = declared
        .names
        .iter()
        .filter(|&&name| name != tag || !header.is_cpp());
    lines.extend(
        typedefs
            .filter(|name| needed.contains(*name))
            .map(|&name| Line {
                text: format!("{open}typedef enum {tag} {name};{close}"),
                names: vec![name],
            }),
    );
    lines
}

/// The code that opens a scope, and the code that closes it. A class becomes a namespace.
fn namespaces(scope: &str) -> (String, String) {
    let names = scope.split_terminator("::");
    names
        .map(|name| (format!("namespace {name} {{ "), " }"))
        .unzip()
}
