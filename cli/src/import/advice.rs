//! Finds options that would get more out of a header. Each is tried before it is suggested.

use std::env;
use std::path::Path;

use super::read::{self, Import, Request};
use super::refusal::NothingSelected;
use super::{Args, printable, success};

/// What a trial adds to the user's command.
#[derive(Clone, Copy)]
struct Remedy<'a> {
    standalone: bool,
    definitions: &'a [String],
    looks_nearby: bool,
}

/// Advice after a refusal, which may have named some `definitions` that the header lacks.
pub fn after_refusal(request: Request, definitions: &[String]) -> Option<String> {
    let remedy = |standalone, definitions, looks_nearby| Remedy {
        standalone,
        definitions,
        looks_nearby,
    };
    let remedies = [
        (!request.args.standalone).then(|| remedy(true, &[], false)),
        (!definitions.is_empty()).then(|| remedy(false, definitions, false)),
        Some(remedy(true, definitions, true)),
    ];

    let mut best: Option<(usize, String)> = None;
    for remedy in remedies.into_iter().flatten() {
        match remedy.try_on(request) {
            Ok(import) => {
                let (found, lost) = (import.table.codes.len(), import.undeclared);
                if lost <= found && best.as_ref().is_none_or(|(most, _)| found > *most) {
                    best = Some((found, remedy.suggest(request, &import)));
                }
                if lost == 0 {
                    break;
                }
            }
            Err(error) if error.is::<NothingSelected>() && request.args.selection.is_empty() => {
                let advice = "or pass --standalone, which lists what can be selected";
                return (!request.args.standalone).then(|| advice.into());
            }
            Err(_) => {}
        }
    }
    best.map(|(_, advice)| format!("or {advice}"))
}

/// Advice after `--standalone` has left out values that a skipped header may be needed for.
pub fn after_losses(request: Request, import: &Import) -> String {
    let remedy = Remedy {
        standalone: true,
        definitions: &[],
        looks_nearby: true,
    };
    let advice = match remedy.try_on(request) {
        Ok(better) if better.undeclared < import.undeclared => remedy.suggest(request, &better),
        _ => "add its directory with -I DIR".into(),
    };
    format!("a skipped header may declare what is missing: {advice}")
}

impl Remedy<'_> {
    fn try_on(self, request: Request) -> anyhow::Result<Import> {
        let args = Args {
            standalone: request.args.standalone || self.standalone,
            definitions: [&request.args.definitions, self.definitions].concat(),
            ..request.args.clone()
        };
        let request = Request {
            args: &args,
            looks_nearby: self.looks_nearby,
            ..request
        };
        read::as_c_or_cpp(request, &mut Vec::new())
    }

    /// The options that gave `import`, as they would be typed.
    fn suggest(self, request: Request, import: &Import) -> String {
        let mut options = Vec::new();
        if self.standalone && !request.args.standalone {
            options.push("--standalone".into());
        }
        options.extend(self.definitions.iter().map(|def| format!("-D '{def}'")));
        let here = env::current_dir().unwrap_or_default();
        for dir in &import.nearby_dirs {
            let dir = match dir.strip_prefix(&here) {
                Ok(_) if *dir == here => Path::new("."),
                below => below.unwrap_or(dir),
            };
            let dir = dir.to_string_lossy();
            options.push(format!("-I {}", shlex::try_quote(&dir).unwrap_or_default()));
        }
        if request.success.is_none() {
            let name = success::other_than_zero(&import.table.codes);
            options.extend(name.map(|name| format!("--success {name}")));
        }
        let (options, found) = (options.join(" "), import.table.codes.len());
        printable(&format!("pass {options}, which finds {found} codes"))
    }
}
