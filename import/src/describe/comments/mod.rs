//! Gives each code what the header's comments say about it.

mod find;
mod layout;
mod prose;

use std::collections::BTreeMap;
use std::path::Path;

use crate::compile::source::{self, Source};
use crate::evaluate::code::Code;
use crate::options::Options;
use crate::parse::{header::Header, listing::Location};
use crate::write::c_header;
use find::Comments;

/// Fills in what the source files say of each of `codes`.
pub fn describe<'a>(
    header: &Header<'a>,
    codes: &mut [Code<'a>],
    args: &Options,
    notes: &mut Vec<String>,
) {
    let declared = codes.iter().map(|code| code.name.location).zip(0..);
    let mut wanted: Vec<(Location, usize)> = declared.collect();
    // A name that the source does not show on its line came from an X-macro. The second round looks
    // for it in the definition of that macro.
    for _ in 0..2 {
        for (path, lines) in by_file(wanted.drain(..)) {
            let source = match source::read(Path::new(&path), args.encoding) {
                Ok(source) => source,
                Err(error) => {
                    notes.push(format!("some descriptions are missing: {error:#}"));
                    continue;
                }
            };
            let file = File::new(&source.text);
            for &(line, at) in &lines {
                let words = file.comments.words_on(line);
                let macros: Vec<_> = words.filter_map(|word| header.macros.get(word)).collect();
                if !file.describe(&mut codes[at], line) {
                    let lists = macros.iter().map(|list| list.location);
                    wanted.extend(lists.filter(Location::is_in_file).map(|list| (list, at)));
                } else if !codes[at].name.is_macro {
                    codes[at].macros_used = macros.iter().map(|used| used.text).collect();
                }
            }
            let texts = lines
                .iter()
                .filter_map(|&(_, at)| codes[at].description.as_deref());
            notes.extend(doubt_about_encoding(&path, &source, texts));
        }
    }
}

/// A source file in which codes are declared.
pub struct File<'a> {
    pub comments: Comments<'a>,
    /// What `retcode list --c` said of each name, if it wrote the file.
    listed: c_header::Listed<'a>,
}

impl<'a> File<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            comments: Comments::new(text),
            listed: c_header::read(text),
        }
    }

    /// Describes `code`, and gives whether `line` declares it.
    pub fn describe(&self, code: &mut Code, line: usize) -> bool {
        let (name, value) = (code.name.text, code.value);
        if let Some(listed) = self.listed.rows.get(name) {
            (code.kind, code.description) = (Some(listed.kind), listed.description.clone());
            return true;
        }
        let Some(texts) = self.comments.about(name, line) else {
            return false;
        };
        let summary = texts
            .iter()
            .find_map(|text| prose::summary(text, name, value));
        code.description = summary.or(code.description.take());
        code.is_deprecated |= texts.iter().any(|text| prose::deprecates(text));
        true
    }
}

/// Groups lines by the path of their file, so that each file is read once.
fn by_file<'a>(
    wanted: impl Iterator<Item = (Location<'a>, usize)>,
) -> BTreeMap<String, Vec<(usize, usize)>> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (location, at) in wanted {
        files
            .entry(location.path())
            .or_default()
            .push((location.line, at));
    }
    files
}

fn doubt_about_encoding<'a>(
    path: &str,
    source: &Source,
    mut descriptions: impl Iterator<Item = &'a str>,
) -> Option<String> {
    // Latin-1 text has a stray accent or two in a word. Chinese or Japanese read as Latin-1 has more.
    let is_garbled = |word: &str| {
        let foreign: Vec<_> = word.chars().map(|c| !c.is_ascii()).collect();
        foreign.iter().filter(|&&is| is).count() > 2
            || foreign.windows(2).any(|two| two == [true; 2])
    };
    (source.is_guessed && descriptions.any(|text| text.split(' ').any(is_garbled))).then(|| {
        format!(
            "{path} is not UTF-8, and was read as Latin-1: if its descriptions are garbled, pass \
             --encoding with a label such as gbk or shift_jis"
        )
    })
}
