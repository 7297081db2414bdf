//! `retcode import`

use std::process::ExitCode;

use anyhow::Result;
use retcode_cli::{declaration, import, stored};

use crate::output::emit;

pub use import::Args;

pub fn run(args: Args) -> Result<ExitCode> {
    match import::run(&args)? {
        table if args.json => emit(stored::write(&table)),
        table => emit(declaration::write(&table, None)),
    }?;
    Ok(ExitCode::SUCCESS)
}
