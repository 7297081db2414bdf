//! `retcode import`

use std::process::ExitCode;

use anyhow::Result;
use retcode_cli::import::upgrade::{self, Changes};
use retcode_cli::{declaration, import, stored};

use crate::output::{emit, report};

/// Boxed, because it is far larger than the arguments of the other subcommands.
pub type Args = Box<import::Args>;

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(target) = &args.check {
        let changes = upgrade::check(&args, target)?;
        let shown = show(&changes);
        if !changes.is_empty() {
            // A reader that closes the pipe early must not turn a difference into a pass.
            return Ok(ExitCode::from(1));
        }
        shown?;
    } else if let Some(path) = &args.update {
        show(&upgrade::update(&args, path)?)?;
    } else if args.json {
        emit(stored::write(&import::run(&args)?))?;
    } else {
        let path = args.value_path();
        emit(declaration::write(&import::run(&args)?, path.as_ref()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn show(changes: &Changes) -> Result<()> {
    if changes.is_empty() {
        report(format_args!(
            "retcode: no difference in {} names",
            changes.shared
        ));
    }
    emit(changes.to_string())
}
