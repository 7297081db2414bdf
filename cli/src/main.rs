//! The `retcode` command, and its exit status.

mod args;
mod commands;
mod output;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anstyle::AnsiColor;
use retcode_cli::{import, print};

use output::report;

const NO_MATCH: u8 = 1;
/// The status that clap gives too.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    args::parse().command.run().unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let style = AnsiColor::Red.on_default().bold();
        let message = print::harmless(&format!("{error:#}"));
        report(format_args!("{style}error:{style:#} {message}"));
        let empty = error.is::<import::NothingSelected>();
        ExitCode::from(if empty { NO_MATCH } else { BAD_INPUT })
    })
}
