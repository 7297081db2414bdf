//! `retcode completions`

use std::process::ExitCode;

use anyhow::Result;
use clap_complete::Shell;

use crate::output::emit;

/// Print the script that completes retcode's arguments in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  $ retcode completions bash > retcode.bash
  $ retcode completions zsh > _retcode")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<ExitCode> {
    // Into memory, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "retcode", &mut script);
    emit(script)?;
    Ok(ExitCode::SUCCESS)
}
