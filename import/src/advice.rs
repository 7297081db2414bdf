//! Finds options that would get more out of a header. Each is tried before it is suggested.

use std::env;
use std::path::Path;

use anyhow::Result;

use super::read::{self, Import, Request};
use super::refusal::{Lack, NothingSelected, Refused};
use super::success::Rule;
use super::{Args, printable, success, switches};

/// What a trial adds to the user's command.
#[derive(Clone, Copy, Default)]
struct Remedy<'a> {
    standalone: bool,
    definitions: &'a [String],
    looks_nearby: bool,
}

/// Adds a line to the message of `error`, if other options would cure it.
pub fn add_to(error: &mut anyhow::Error, request: Request) {
    let (text, advice) = if let Some(refused) = error.downcast_mut::<Refused>() {
        let advice = best_remedy(request, &refused.definitions);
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

/// Advice after `--standalone` has left out values that a skipped header may be needed for.
pub fn after_losses(request: Request, import: &Import) -> String {
    let remedy = Remedy {
        looks_nearby: true,
        ..Remedy::default()
    };
    let advice = match remedy.try_on(request) {
        Ok(better) if better.undeclared < import.undeclared => remedy.suggest(request, &better),
        _ => "add its directory with -I DIR".into(),
    };
    format!("a skipped header may declare what is missing: {advice}")
}

/// The simplest remedy that loses no code, or else the one that finds the most.
fn best_remedy(request: Request, definitions: &[String]) -> Option<String> {
    let remedy = |standalone, definitions, looks_nearby| Remedy {
        standalone,
        definitions,
        looks_nearby,
    };
    let (is_new, defines) = (!request.args.standalone, !definitions.is_empty());
    let remedies = [
        is_new.then(|| remedy(true, &[], false)),
        defines.then(|| remedy(false, definitions, false)),
        (is_new && defines).then(|| remedy(true, definitions, false)),
        Some(remedy(true, definitions, true)),
    ];

    let mut best: Option<(usize, String)> = None;
    for remedy in remedies.into_iter().flatten() {
        match remedy.try_on(request) {
            Ok(import) => {
                let (found, lost) = (import.table.codes.len(), import.undeclared);
                if lost < 9 * found && best.as_ref().is_none_or(|(most, _)| found > *most) {
                    best = Some((found, remedy.suggest(request, &import)));
                }
                if lost == 0 {
                    break;
                }
            }
            Err(error) if error.is::<NothingSelected>() && request.args.selection.is_empty() => {
                let advice = "pass --standalone, which lists what can be selected";
                return is_new.then(|| advice.into());
            }
            Err(_) => {}
        }
    }
    best.map(|(_, advice)| advice)
}

impl Remedy<'_> {
    fn try_on(self, request: Request) -> Result<Import> {
        let mut args = Args {
            standalone: request.args.standalone || self.standalone,
            definitions: [&request.args.definitions, self.definitions].concat(),
            ..request.args.clone()
        };
        let read = |args: &Args, success: Option<&Rule>| {
            let request = Request {
                args,
                success: success.or(request.success),
                looks_nearby: self.looks_nearby,
                ..request
            };
            read::as_c_or_cpp(request, &mut Vec::new())
        };
        let import = read(&args, None)?;
        let Some(narrower) = import.narrower.clone() else {
            return Ok(import);
        };
        args.selection.between = narrower.between.to_vec();
        let success = narrower.success.as_deref().map(Rule::parse).transpose()?;
        Ok(Import {
            narrower: Some(narrower),
            ..read(&args, success.as_ref())?
        })
    }

    /// The options that gave `import`, as they would be typed.
    fn suggest(self, request: Request, import: &Import) -> String {
        let quoted = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
        let mut options = Vec::new();
        if self.standalone && !request.args.standalone {
            options.push("--standalone".into());
        }
        options.extend(
            self.definitions
                .iter()
                .map(|def| format!("-D {}", quoted(def))),
        );
        let here = env::current_dir().unwrap_or_default();
        for dir in &import.nearby_dirs {
            let dir = match dir.strip_prefix(&here) {
                Ok(_) if *dir == here => Path::new("."),
                below => below.unwrap_or(dir),
            };
            options.push(format!("-I {}", quoted(&dir.to_string_lossy())));
        }
        let narrower = import.narrower.as_ref();
        options.extend(narrower.map(ToString::to_string));
        if request.success.is_none() && narrower.is_none_or(|it| it.success.is_none()) {
            let name = success::other_than_zero(&import.table.codes);
            options.extend(name.map(|name| format!("--success {name}")));
        }
        let (options, found) = (options.join(" "), import.table.codes.len());
        let rest = match import.undeclared {
            0 => String::new(),
            lost => format!(" and leaves out {lost}"),
        };
        printable(&format!("pass {options}, which finds {found} codes{rest}"))
    }
}
