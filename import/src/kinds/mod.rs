//! `--guess-kinds` and `--kind`.

mod guess;

use anyhow::{Context, Result, ensure};
use retcode::Kind;
use wildmatch::WildMatch;

use crate::declaration::variants::words_after_prefix;
use crate::declaration::words;
use crate::table::{self, Row};

/// The most words of a description that are read. Later ones seldom say what the code is.
const MAX_WORDS: usize = 24;

/// One `--kind GLOB=Kind`.
#[derive(Clone, Debug)]
pub struct Choice {
    glob: String,
    kind: Kind,
}

impl Choice {
    pub fn parse(text: &str) -> Result<Self> {
        let halves = text.split_once('=');
        let (glob, kind) = halves.context("give names and a kind, as in '*_AGAIN=Pending'")?;
        let (glob, kind) = (glob.trim().into(), table::parse_kind(kind.trim())?);
        ensure!(
            kind != Kind::Success,
            "only --success makes a code a success: give any other good code the kind Warning"
        );
        Ok(Self { glob, kind })
    }
}

/// Gives the rows outside `success` the kinds that the user chose.
///
/// Each other row for which `wants_guess` holds gets a guess.
pub fn assign(
    rows: &mut [Row],
    choices: &[Choice],
    wants_guess: impl Fn(&Row) -> bool,
    notes: &mut Vec<String>,
) {
    let is_chosen = choose(rows, choices, notes);
    notes.extend(guess_where(rows, |at, row| {
        !is_chosen[at] && wants_guess(row)
    }));
}

/// Guesses the kind of each row that is `Other`, and gives the notes for the user.
pub fn guess_kinds(rows: &mut [Row]) -> Vec<String> {
    guess_where(rows, |_, _| true)
}

/// Applies `choices` in order, and gives for each row whether one of them matched it.
fn choose(rows: &mut [Row], choices: &[Choice], notes: &mut Vec<String>) -> Vec<bool> {
    let mut is_chosen = vec![false; rows.len()];
    for Choice { glob, kind } in choices {
        let (pattern, mut matched) = (WildMatch::new(glob), false);
        for (row, is_chosen) in rows.iter_mut().zip(&mut is_chosen) {
            if row.kind != Kind::Success && row.names().any(|name| pattern.matches(name)) {
                (row.kind, *is_chosen, matched) = (*kind, true, true);
            }
        }
        if !matched {
            notes.push(format!("--kind {glob} matches no code outside --success"));
        }
    }
    is_chosen
}

fn guess_where(rows: &mut [Row], is_open: impl Fn(usize, &Row) -> bool) -> Vec<String> {
    let mut notes = Vec::new();
    // The vendor's prefix says nothing about one code, even if it is `NULL_` or `IO_`.
    let names = words_after_prefix(rows);
    for (at, (row, name)) in rows.iter_mut().zip(names).enumerate() {
        if row.kind != Kind::Other || !is_open(at, row) {
            continue;
        }
        // Such a guess would change which calls count as failed, so it is the user's to make.
        if let Some(kind) = guess::not_a_failure(&name) {
            let (name, kind) = (&row.name, table::kind_name(kind));
            notes.push(format!(
                "{name} may be no failure: if so, pass --kind {name}={kind}"
            ));
            continue;
        }
        let from_description = || {
            let mut description = words(row.description.as_deref()?);
            description.truncate(MAX_WORDS);
            guess::from_description(&description)
        };
        row.kind = guess::from_name(&name)
            .or_else(from_description)
            .unwrap_or(Kind::Other);
    }
    notes
}
