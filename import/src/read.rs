//! One attempt to read a header's codes, from the preprocessor to the rows.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use retcode::Success;
use wildmatch::WildMatch;

use super::compiler::{Compiler, Language};
use super::evaluate::{self, Code, Flaw};
use super::header::{Header, Name};
use super::refusal::{Lack, NothingSelected, Refused};
use super::success::{self, Rule};
use super::{Args, breadth, describe, kinds, preprocess, rows, select, standalone, undeclared};
use crate::table::{Row, Table};

/// The user's options, and the settings of one attempt.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub args: &'a Args,
    pub domain: &'a str,
    pub success: Option<&'a Rule>,
    /// Names that are known to be codes. They are taken if the header has them, selected or not.
    pub known: &'a HashSet<&'a str>,
    pub language: Language,
    /// Whether to look for missing headers in the directories around this one, as only a trial may.
    pub looks_nearby: bool,
    pub deadline: Instant,
}

/// The table, and what an attempt learnt that advice or `--check` needs.
pub struct Import {
    pub table: Table,
    /// The selected names whose values could not be worked out.
    pub without_value: HashSet<String>,
    /// How many of those use an identifier that nothing declares.
    pub undeclared: usize,
    pub has_skipped_headers: bool,
    /// The directories that [`Request::looks_nearby`] added.
    pub nearby_dirs: Vec<PathBuf>,
    pub narrower: Option<breadth::Narrower>,
}

impl From<Table> for Import {
    fn from(table: Table) -> Self {
        Self {
            table,
            without_value: HashSet::new(),
            undeclared: 0,
            has_skipped_headers: false,
            nearby_dirs: Vec::new(),
            narrower: None,
        }
    }
}

/// C comes first, since a header that is valid in both languages then needs no C++ compiler.
pub fn as_c_or_cpp(request: Request, notes: &mut Vec<String>) -> Result<Import> {
    let as_c = read(request, notes);
    let extension = request.args.header.extension().unwrap_or_default();
    let is_named_cpp = matches!(extension.to_str(), Some("hpp" | "hh" | "hxx" | "h++"));
    let is_cpp = |error: &anyhow::Error| {
        is_named_cpp || matches!(error.downcast_ref(), Some(Refused { is_cpp: true, .. }))
    };
    if !as_c.as_ref().is_err_and(is_cpp) {
        return as_c;
    }
    notes.clear();
    let language = Language::Cpp;
    read(
        Request {
            language,
            ..request
        },
        notes,
    )
}

fn read(request: Request, notes: &mut Vec<String>) -> Result<Import> {
    let args = request.args;
    let mut compiler = Compiler::new(args, request.language, request.deadline)?;
    let preprocessed = preprocess::run(&mut compiler, args, request.looks_nearby, notes)?;
    let header = Header::parse(&preprocessed.listing);
    let has_skipped = match &preprocessed.errors {
        _ if args.standalone => standalone::note_skipped(&compiler, &header, &preprocessed, notes)?,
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
            Err(flaw) => lost.push((*name, flaw)),
        }
    }
    let undeclared = undeclared::Losses::new(&lost);
    if let Some(text) = undeclared.refusal(&codes, args.standalone) {
        bail!(NothingSelected {
            text,
            lack: Lack::Declarations
        });
    }
    notes.extend(
        lost.iter()
            .map(|(name, flaw)| format!("left out {}: {flaw}", name.text)),
    );

    describe::describe(&header, &mut codes, args, notes);
    let is_code = |name: &str| is_kept(name) || known.contains(name);
    let mut last_notes = Vec::from_iter(undeclared.advice_on_type());
    let is_by_prefix = args.selection.between.is_empty() && args.selection.enum_name.is_none();
    let narrower =
        is_by_prefix.then(|| breadth::doubt(&codes, request.success.is_some(), &mut last_notes));
    let table = table(request, codes, &header, is_code, notes)?;
    notes.append(&mut last_notes);
    Ok(Import {
        table,
        narrower: narrower.flatten(),
        undeclared: undeclared.count(),
        has_skipped_headers: !preprocessed.skipped.is_empty(),
        nearby_dirs: preprocessed.nearby_dirs.clone(),
        without_value: lost.iter().map(|(name, _)| name.text.into()).collect(),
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
