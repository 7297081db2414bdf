//! Finds the rows that answer a query.

use std::collections::HashSet;

use crate::query::{Query, Target};
use crate::table::{Row, Table};

/// A row that answers a query.
#[derive(Clone, Copy, Debug)]
pub struct Match<'a> {
    pub table: &'a Table,
    pub row: &'a Row,
    /// Whether the row is for the negative of the number that was asked for.
    pub negated: bool,
}

/// What some queries found.
#[derive(Debug, Default)]
pub struct Answer<'a> {
    /// Each row once, the negated ones last.
    pub matches: Vec<Match<'a>>,
    /// Why, for each query that found nothing.
    pub misses: Vec<String>,
}

/// Asks `queries` of the tables in `scope`.
pub fn answer<'a>(queries: &[Query<'_>], scope: &'a [Table]) -> Answer<'a> {
    let mut answer = Answer::default();
    let mut seen = HashSet::new();
    for query in queries {
        let matches = find(query, scope);
        if matches.is_empty() {
            answer.misses.push(miss(query, scope));
        }
        let new = |found: &Match<'a>| seen.insert((found.key(), found.negated));
        answer.matches.extend(matches.into_iter().filter(new));
    }
    let exact = |found: &Match<'a>| seen.contains(&(found.key(), false));
    answer
        .matches
        .retain(|found| !(found.negated && exact(found)));
    answer.matches.sort_by_key(|found| found.negated);
    answer
}

impl<'a> Match<'a> {
    fn key(&self) -> (&'a str, i32) {
        (&self.table.name, self.row.code)
    }
}

fn find<'a>(query: &Query<'_>, scope: &'a [Table]) -> Vec<Match<'a>> {
    let select = |negated, wanted: &dyn Fn(&Row) -> bool| {
        let asked = |table: &&Table| query.domain.is_none_or(|domain| domain.name == table.name);
        let rows = scope.iter().filter(asked).flat_map(|table| {
            let rows = table.codes.iter().filter(|row| wanted(row));
            rows.map(move |row| Match {
                table,
                row,
                negated,
            })
        });
        rows.collect::<Vec<_>>()
    };
    let mut matches;
    match &query.target {
        &Target::Code(code) => {
            matches = select(false, &|row| row.code == code);
            // Where `domain:code` has a row, its sign is not in doubt.
            if query.domain.is_none() || matches.is_empty() {
                matches.extend(select(true, &|row| Some(row.code) == code.checked_neg()));
            }
        }
        Target::Name(name) => {
            let same = |word: &str| word.eq_ignore_ascii_case(name);
            matches = select(false, &|row| row.names().any(same));
        }
        Target::Words(words) => {
            let phrase = fold(&words.join(" "));
            matches = select(false, &|row| {
                let text = text(row);
                phrase.split(' ').all(|word| text.contains(word))
            });
            // The whole phrase first, which may be spelled `OutOfMemory`.
            let joined = phrase.replace(' ', "");
            matches.sort_by_cached_key(|found| !text(found.row).replace(' ', "").contains(&joined));
        }
    }
    matches
}

/// The text in which words are sought.
fn text(row: &Row) -> String {
    let parts: Vec<_> = row.names().chain(row.description.as_deref()).collect();
    fold(&parts.join(" "))
}

/// Lower-case words with one space between them.
fn fold(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

fn miss(query: &Query<'_>, scope: &[Table]) -> String {
    let only = match scope {
        [only] => Some(only),
        _ => None,
    };
    match (query.domain.or(only), &query.target) {
        (Some(table), _) if only.is_some_and(|only| only.name != table.name) => {
            format!("no match for {query}, as `--domain` names another domain")
        }
        (Some(table), &Target::Code(code)) if table.success.contains(code) => {
            format!(
                "no match for {}: it is a success, with no name",
                table.token(code)
            )
        }
        (Some(table), _) => {
            format!(
                "no match for {query}: `retcode list {}` shows all its codes",
                table.name
            )
        }
        (None, _) => format!("no match for {query}: `--table FILE` adds a domain of your own"),
    }
}
