//! The command line, and its help.

use std::{env, ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::commands::{completions, decode, history, import, list, lookup};

/// Look up C status codes, decode firmware logs and import C headers
#[derive(Parser)]
#[command(
    name = "retcode",
    version,
    after_help = "\
Examples:
  $ retcode lookup -28 --domain littlefs
  LFS_ERR_NOSPC  littlefs:-28  Exhausted  no usable block is left, or an attribute or other metadata does not fit
  $ echo 'write: littlefs:-28' | retcode decode
  write: LFS_ERR_NOSPC (littlefs:-28)
  $ retcode import radio.h --name radio --prefix RADIO_ > radio.rs

Exit status: 0 for an answer, 1 for no match, 2 for bad input."
)]
pub enum Cli {
    Lookup(lookup::Args),
    List(list::Args),
    Decode(decode::Args),
    History(history::Args),
    Import(Box<import::Args>),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Lookup(args) => lookup::run(args),
            Self::List(args) => list::run(args),
            Self::Decode(args) => decode::run(args),
            Self::History(args) => history::run(args),
            Self::Import(args) => import::run(*args),
            Self::Completions(args) => completions::run(args, Self::command()),
        }
    }
}

/// Reads the command line, or exits with help or a message.
pub fn parse() -> Cli {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    // clap takes `-0x3e00` and `-EINVAL` for flags, and with `allow_hyphen_values` it takes a later
    // `--json` for a query. A space in front hides the sign from it, and means nothing to a query.
    if arguments.get(1).is_some_and(|command| command == "lookup") {
        for at in 2..arguments.len() {
            let is_path = arguments[at - 1] == "--table" || arguments[at - 1] == "--elf";
            if !is_path && only_looks_like_a_flag(&arguments[at].to_string_lossy()) {
                arguments[at] = [" ".into(), arguments[at].clone()].into_iter().collect();
            }
        }
    }
    Cli::parse_from(arguments)
}

/// Whether this is a negative number, a negated name, or a pasted line that starts with a dash.
fn only_looks_like_a_flag(argument: &str) -> bool {
    let flag = argument.split('=').next().unwrap_or_default();
    match argument.as_bytes() {
        [b'-', b'0'..=b'9', ..] | [b'-', b'A'..=b'Z' | b'e', _, ..] => true,
        [b'-', ..] if ["--table", "--elf", "--domain"].contains(&flag) => false,
        [b'-', ..] => argument.contains(char::is_whitespace),
        _ => false,
    }
}
