//! One attempt to read a header's codes, from the preprocessor to the rows.

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use anyhow::{Result, bail};
use retcode::Success;
use wildmatch::WildMatch;

use super::compiler::{Compiler, Language};
use super::evaluate::{self, Code, Flaw};
use super::header::{Header, Name};
use super::refusal::{NothingSelected, Refused};
use super::success::{self, Rule};
use super::{Args, describe, kinds, preprocess, rows, select, standalone};
use crate::table::{Row, Table};

/// What to read.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub args: &'a Args,
    pub domain: &'a str,
    pub success: Option<&'a Rule>,
    /// Names that are known to be codes. They are taken if the header has them, selected or not.
    pub known: &'a HashSet<&'a str>,
    pub language: Language,
    pub is_standalone: bool,
    pub deadline: Instant,
}

/// What was read.
pub struct Import {
    pub table: Table,
    /// The selected names whose values could not be worked out.
    pub without_value: HashSet<String>,
}

pub fn read(request: Request, notes: &mut Vec<String>) -> Result<Import> {
    let args = request.args;
    let mut compiler = Compiler::new(args, request.language, request.deadline)?;
    let preprocessed = preprocess::run(&mut compiler, args, request.is_standalone, notes)?;
    let header = Header::parse(&preprocessed.listing);
    let has_skipped = match &preprocessed.errors {
        _ if request.is_standalone => {
            standalone::note_skipped(&compiler, &header, &preprocessed, notes)?
        }
        Some(errors) => bail!(Refused::new(errors, &header)),
        None => false,
    };
    // Read as C, a C++ header has no scopes, so its names cannot be selected yet.
    if header.looks_like_cpp
        && !header.is_cpp()
        && let Some(errors) = compiler.compile("")?.errors
    {
        bail!(Refused::new(&errors, &header));
    }

    let mut known = request.known.clone();
    known.extend(request.success.and_then(Rule::name));
    let names = select::select(&header, &args.selection, &known, notes)?;
    let keeps = keeps(&args.selection.keeps, &names, notes);
    let is_kept = |name: &str| keeps.iter().any(|keep| keep.matches(name));

    let mut outcomes = evaluate::evaluate(&compiler, &header, &names, has_skipped)?;
    if !preprocessed.skipped.is_empty() || preprocessed.errors.is_some() {
        let doubts = standalone::doubts(&header, &names);
        for (name, outcome) in names.iter().zip(&mut outcomes) {
            if let (Some(cause), Ok(_), false) =
                (doubts.get(name.text), &outcome, is_kept(name.text))
            {
                *outcome = Err(Flaw::Undecided(cause.clone()));
            }
        }
    }
    let (mut codes, mut lost) = (Vec::new(), Vec::new());
    for (name, outcome) in names.iter().zip(outcomes) {
        match outcome {
            Ok(code) => codes.push(code),
            Err(flaw) => lost.push((name.text, flaw)),
        }
    }
    if let Some(text) = one_cause(&lost, &codes, request.is_standalone) {
        bail!(NothingSelected {
            text,
            is_undeclared: true
        });
    }
    notes.extend(
        lost.iter()
            .map(|(name, flaw)| format!("left out {name}: {flaw}")),
    );

    describe::describe(&header, &mut codes, args, notes);
    let is_code = |name: &str| is_kept(name) || known.contains(name);
    Ok(Import {
        table: table(request, codes, &header, is_code, notes)?,
        without_value: lost.into_iter().map(|(name, _)| name.into()).collect(),
    })
}

fn keeps(globs: &[String], names: &[&Name], notes: &mut Vec<String>) -> Vec<WildMatch> {
    let patterns: Vec<_> = globs.iter().map(|glob| WildMatch::new(glob)).collect();
    for (glob, pattern) in globs.iter().zip(&patterns) {
        if !names.iter().any(|name| pattern.matches(name.text)) {
            notes.push(format!("--keep {glob} matches no selected name"));
        }
    }
    patterns
}

/// The message for an import that lost its failure codes to one undeclared identifier.
///
/// A few other names may have come through, such as the severities in `ntstatus.h`. Without
/// `--standalone`, which asks for whatever is left, they do not make the import a success.
fn one_cause(lost: &[(&str, Flaw)], codes: &[Code], is_standalone: bool) -> Option<String> {
    let mut victims = BTreeMap::<_, Vec<_>>::new();
    for (name, flaw) in lost {
        if let Flaw::Undeclared(word) = flaw {
            victims.entry(word).or_default().push(name);
        }
    }
    let (word, victims) = victims.into_iter().max_by_key(|(_, names)| names.len())?;
    let is_hollow = codes.iter().all(|code| code.value == 0)
        || !is_standalone && victims.len() >= 9 * codes.len();
    let (first, others) = (victims[0], victims.len() - 1);
    let who = match others {
        0 => format!("{first} uses"),
        _ => format!("{first} and {others} more of the selected names use"),
    };
    (is_hollow && 2 * victims.len() >= lost.len()).then(|| {
        super::printable(&format!(
            "the failure codes have no values: {who} `{word}`, which is not declared"
        )) + "\ndefine it with -D, or import a header that includes first the one that declares it"
    })
}

fn table(
    request: Request,
    mut codes: Vec<Code>,
    header: &Header,
    is_code: impl Fn(&str) -> bool,
    notes: &mut Vec<String>,
) -> Result<Table> {
    let args = request.args;
    if args.negate {
        for code in &mut codes {
            (code.value, code.has_minus) = (code.value.wrapping_neg(), true);
        }
    }
    let success = request
        .success
        .map(|rule| rule.resolve(&codes))
        .transpose()?;
    let success = success.unwrap_or(Success::Exactly(0));

    let (mut rows, notation) = rows::rows(codes, header, success, is_code, notes);
    if rows.is_empty() {
        let cause = "no selected name is a code: select others, or import the header that programs \
                     include";
        bail!(NothingSelected::new(cause, header));
    }
    if request.success.is_none() {
        notes.extend(success::doubt_about_zero(&rows));
    }
    if let Some(cause) = success::why_no_failure(&rows, success, args.negate) {
        bail!(NothingSelected::because(super::printable(&cause)));
    }

    // A row that is declared already keeps its kind.
    let wants_guess =
        |row: &Row| args.guess_kinds && !row.names().any(|name| request.known.contains(name));
    kinds::assign(&mut rows, &args.kinds, wants_guess, notes);

    let table = Table {
        notation,
        codes: rows,
        ..Table::new(request.domain, success)
    };
    table.check()?;
    Ok(table)
}
