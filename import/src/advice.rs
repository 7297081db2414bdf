//! Runs the pipeline, and if it fails finds options that work. Each is tried before it is suggested.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use retcode::Success;

use crate::compile::compiler::{Language, TIME_LIMIT};
use crate::options::{Options, Rule};
use crate::parse::refusal::Refused;
use crate::pipeline::{self, Import, Request};
use crate::select::nothing::{Lack, NothingSelected};
use crate::switches;

/// Reads the codes that `args` select, and those that are `known` to be codes.
pub fn import(
    args: &Options,
    domain: &str,
    success: Option<&Rule>,
    known: &HashSet<&str>,
    notes: &mut Vec<String>,
) -> Result<Import> {
    let (language, deadline) = (Language::C, Instant::now() + TIME_LIMIT);
    let request = Request {
        args,
        domain,
        success,
        known,
        language,
        deadline,
    };
    let mut import = pipeline::as_c_or_cpp(request, notes);
    match &mut import {
        Ok(import) if import.has_skipped_headers && import.undeclared > 0 => {
            notes.push(
                "a skipped header may declare what is missing: add its directory with -I DIR"
                    .into(),
            );
        }
        Ok(_) => {}
        Err(error) => add_to(error, request),
    }
    import
}

/// Adds a line to the message of `error`, if other options would cure it.
fn add_to(error: &mut anyhow::Error, request: Request) {
    let (text, advice) = if let Some(refused) = error.downcast_mut::<Refused>() {
        let advice = best_remedy(request, &[]);
        (&mut refused.text, advice)
    } else if let Some(nothing) = error.downcast_mut::<NothingSelected>() {
        let advice = match nothing.lack {
            Lack::Declarations => best_remedy(request, &[]),
            Lack::Names => None,
            Lack::Other => return,
        };
        (&mut nothing.text, advice)
    } else {
        return;
    };
    let advice = advice.or_else(|| {
        let switches = switches::around_selection(request.args);
        (!switches.is_empty()).then(|| best_remedy(request, &switches))?
    });
    text.extend(advice.map(|advice| format!("\nor {advice}")));
}

/// The simplest options that lose no code, or else those that find the most.
fn best_remedy(request: Request, definitions: &[String]) -> Option<String> {
    let (is_new, defines) = (!request.args.standalone, !definitions.is_empty());
    let remedies = [
        is_new.then_some((true, &[][..])),
        defines.then_some((false, definitions)),
        (is_new && defines).then_some((true, definitions)),
    ];
    let mut best: Option<(usize, String)> = None;
    for (standalone, definitions) in remedies.into_iter().flatten() {
        let args = &Options {
            standalone: standalone || !is_new,
            definitions: [&request.args.definitions, definitions].concat(),
            ..request.args.clone()
        };
        // Which code is the success is a question for the next run.
        let success = request
            .success
            .or(Some(&Rule::Numeric(Success::Exactly(0))));
        match pipeline::as_c_or_cpp(
            Request {
                args,
                success,
                ..request
            },
            &mut Vec::new(),
        ) {
            Ok(import) => {
                let (found, lost) = (import.table.codes.len(), import.undeclared);
                if lost < 9 * found && best.as_ref().is_none_or(|(most, _)| found > *most) {
                    best = Some((found, suggestion(standalone, definitions, found, lost)));
                }
                if lost == 0 {
                    break;
                }
            }
            Err(error) if error.is::<NothingSelected>() && args.selection.is_empty() => {
                return is_new
                    .then(|| "pass --standalone, which lists what can be selected".into());
            }
            Err(_) => {}
        }
    }
    best.map(|(_, advice)| advice)
}

fn suggestion(standalone: bool, definitions: &[String], found: usize, lost: usize) -> String {
    let mut text = String::from(if standalone {
        "pass --standalone"
    } else {
        "pass"
    });
    for definition in definitions {
        text += &format!(" -D {}", shlex::try_quote(definition).unwrap_or_default());
    }
    text += &format!(", which finds {found} codes");
    text.extend((lost > 0).then(|| format!(" and leaves out {lost}")));
    text
}
