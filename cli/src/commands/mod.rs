//! The subcommands. Each file holds the arguments of one, its help, and the function that runs it.

mod completions;
mod decode;
mod history;
mod import;
mod list;
mod lookup;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Lookup(lookup::Args),
    List(list::Args),
    Decode(decode::Args),
    History(history::Args),
    Import(import::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Lookup(args) => lookup::run(args),
            Self::List(args) => list::run(args),
            Self::Decode(args) => decode::run(args),
            Self::History(args) => history::run(args),
            Self::Import(args) => import::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
