//! From whatever was pasted after `retcode lookup` to what is being asked.

use std::fmt;

use anyhow::{Result, ensure};

use crate::table::{Row, Table};
use crate::{domains::Domains, number};

/// Each word is compared with every name, so a whole log would take too long.
const MAX_WORDS: usize = 1000;

/// One question, for one domain or for all.
#[derive(Debug, PartialEq, Eq)]
pub struct Query<'a> {
    pub domain: Option<&'a Table>,
    pub target: Target,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Target {
    Code(i32),
    /// A name or an alias, in any letter case.
    Name(String),
    /// Words that must all be in a row's names or description.
    Words(Vec<String>),
}

/// Reads the arguments of `lookup`. Loose words make one query, as if they were in quotes.
pub fn parse<'a>(arguments: &[impl AsRef<str>], domains: &'a Domains) -> Result<Vec<Query<'a>>> {
    let arguments: Vec<_> = arguments.iter().map(|text| words(text.as_ref())).collect();
    let count: usize = arguments.iter().map(Vec::len).sum();
    ensure!(
        count > 0,
        "the query is empty: give a number, a name or some words, as in `retcode lookup -5`"
    );
    ensure!(
        count <= MAX_WORDS,
        "the query is over {MAX_WORDS} words: paste one error, or give a log to `retcode decode`"
    );

    let (mut queries, mut loose) = (Vec::new(), Vec::new());
    for words in arguments {
        let qualified = qualified(&words, domains)?;
        if !qualified.is_empty() {
            queries.extend(qualified);
            continue;
        }
        match words.as_slice() {
            [word] if code(word).is_none() => loose.push(word.clone()),
            _ => {
                // Around a number or a name, the rest is someone's message.
                let (exact, rest) = pick(words, domains)?;
                queries.extend(if exact.is_empty() {
                    search(rest)
                } else {
                    exact
                });
            }
        }
    }
    let (exact, rest) = pick(loose, domains)?;
    queries.extend(exact.into_iter().chain(search(rest)));
    Ok(queries)
}

/// Splits at spaces, quotes and brackets. A path stays whole, so its end is not taken for a domain.
fn words(text: &str) -> Vec<String> {
    let text: Vec<_> = anstream::adapter::strip_str(text).collect();
    // Web pages and PDFs print a minus as U+2212 or a dash.
    let text = text.concat().replace(['−', '–'], "-").replace("...", " ");
    text.split(|c: char| !c.is_alphanumeric() && !"_+-:./\\".contains(c))
        .map(|word| word.trim_start_matches(':').trim_end_matches([':', '.']))
        .filter(|word| word.contains(char::is_alphanumeric))
        .map(Into::into)
        .collect()
}

/// Finds each `opencl:-5` and `zephyr:EINVAL`. With none, a misspelt one is an error.
fn qualified<'a>(words: &[String], domains: &'a Domains) -> Result<Vec<Query<'a>>> {
    let (mut queries, mut unknown) = (Vec::new(), None);
    for word in words {
        let parts: Vec<_> = word.split(':').collect();
        for (&name, &value) in parts.iter().zip(&parts[1..]) {
            let code = code(value);
            if let Some(table) = domains.get(name) {
                queries.push(Query {
                    domain: Some(table),
                    target: code.transpose()?.map_or_else(|| named(value), Target::Code),
                });
            } else if name.contains(char::is_alphabetic)
                && !name.contains(['.', '/', '\\'])
                && (code.is_some() || words.len() == 1 && !value.is_empty())
            {
                unknown = Some(name);
            }
        }
    }
    if let (Some(name), []) = (unknown, queries.as_slice()) {
        domains.find(name)?;
    }
    Ok(queries)
}

/// Picks the numbers and names out of `words`, and hands back the rest.
fn pick<'a>(words: Vec<String>, domains: &Domains) -> Result<(Vec<Query<'a>>, Vec<String>)> {
    let spellings = |word: &str| {
        let rows = domains.tables().iter().flat_map(|table| &table.codes);
        let word = word.trim_start_matches('-');
        let same = |name: &&str| name.eq_ignore_ascii_case(word);
        rows.flat_map(Row::names).filter(same).collect::<Vec<_>>()
    };
    let only_names = words.iter().all(|word| !spellings(word).is_empty());

    let (mut exact, mut rest) = (Vec::new(), Vec::new());
    for word in words {
        // In "internal error", the first word is not meant as a name `INTERNAL`.
        let meant = |name: &&str| only_names || word.contains(['_', '-']) || **name == word;
        match code(&word) {
            Some(code) => exact.push(anywhere(Target::Code(code?))),
            None if spellings(&word).iter().any(meant) => exact.push(anywhere(named(&word))),
            None => rest.push(word),
        }
    }
    Ok((exact, rest))
}

/// Reads `word` if it is meant as a number.
fn code(word: &str) -> Option<Result<i32>> {
    let word = word.to_ascii_lowercase();
    // What `%x` prints for a negative code.
    if matches!(word.len(), 8 | 16)
        && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        && word.contains(char::is_alphabetic)
    {
        return Some(number::parse(&format!("0x{word}")));
    }
    let unsigned = word.trim_start_matches(['+', '-']);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    // C's suffixes and Rust's separators.
    let plain = word.trim_end_matches(['u', 'l']).replace('_', "");
    // `2big` and `64-bit` are words.
    let numeric = unsigned != word
        || plain.starts_with("0x")
        || plain.bytes().all(|byte| byte.is_ascii_digit());
    numeric.then(|| number::parse(&plain))
}

/// A kernel's source returns `-EINVAL`.
fn named(word: &str) -> Target {
    Target::Name(word.trim_start_matches('-').into())
}

fn search<'a>(words: Vec<String>) -> Vec<Query<'a>> {
    let query = (!words.is_empty()).then(|| anywhere(Target::Words(words)));
    query.into_iter().collect()
}

fn anywhere<'a>(target: Target) -> Query<'a> {
    Query {
        domain: None,
        target,
    }
}

impl fmt::Display for Query<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(table) = self.domain {
            if let Target::Code(code) = self.target {
                return f.write_str(&table.token(code));
            }
            write!(f, "{}:", table.name)?;
        }
        match &self.target {
            Target::Code(code) => write!(f, "{code}"),
            Target::Name(name) => f.write_str(name),
            Target::Words(words) => write!(f, "\"{}\"", words.join(" ")),
        }
    }
}
