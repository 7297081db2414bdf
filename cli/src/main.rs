//! The `retcode` command: its input, output and exit status.

mod args;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::{path::Path, process::ExitCode, slice};

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use clap::CommandFactory;
use retcode_cli::domains::{self, Domains};
use retcode_cli::{declaration, decode::Decoder, import, lookup, print, query, stored};

use args::{Cli, Command};

const NO_MATCH: u8 = 1;
/// The status that clap gives too.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    run(args::parse().command).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let style = AnsiColor::Red.on_default().bold();
        report(format_args!("{style}error:{style:#} {error:#}"));
        let empty = error.is::<import::NothingSelected>();
        ExitCode::from(if empty { NO_MATCH } else { BAD_INPUT })
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Lookup {
            query,
            domain,
            tables,
            json,
        } => {
            return lookup(
                &query,
                domain.as_deref(),
                &Domains::load(&tables.paths)?,
                json,
            );
        }
        Command::List {
            domain,
            tables,
            json,
            rust,
        } => {
            let domains = Domains::load(&tables.paths)?;
            match domain.map(|name| domains.find(&name)).transpose()? {
                None if json => emit(print::domains_json(domains.tables())),
                None => show(&print::domains(domains.tables())),
                Some(table) if json => emit(stored::write(table)),
                Some(table) if rust => {
                    emit(declaration::write(table, domains::type_name(&table.name)))
                }
                Some(table) => show(&print::table(table)),
            }
        }
        Command::Decode { file, tables } => {
            let domains = Domains::load(&tables.paths)?;
            match file.filter(|path| path != Path::new("-")) {
                None => decode(io::stdin().lock(), "standard input", &domains),
                Some(path) => {
                    let name = format!("the log {}", path.display());
                    let log = File::open(&path).with_context(|| format!("cannot open {name}"))?;
                    decode(log, &name, &domains)
                }
            }
        }
        Command::Import(args) => match import::run(&args)? {
            table if args.json => emit(stored::write(&table)),
            table => emit(declaration::write(&table, None)),
        },
        Command::Completions { shell } => {
            // Into memory, because `generate` panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "retcode", &mut script);
            emit(script)
        }
    }?;
    Ok(ExitCode::SUCCESS)
}

fn lookup(
    query: &[String],
    domain: Option<&str>,
    domains: &Domains,
    json: bool,
) -> Result<ExitCode> {
    let scope = match domain {
        Some(name) => slice::from_ref(domains.find(name)?),
        None => domains.tables(),
    };
    let answer = lookup::answer(&query::parse(query, domains)?, scope);
    if json {
        emit(print::matches_json(&answer.matches))?;
    } else {
        show(&print::matches(&answer.matches))?;
    }
    answer.misses.iter().for_each(report);
    let empty = answer.matches.is_empty();
    Ok(ExitCode::from(if empty { NO_MATCH } else { 0 }))
}

fn decode(mut log: impl Read, name: &str, domains: &Domains) -> Result<()> {
    let mut decoder = Decoder::new(domains.tables());
    let (mut buffer, mut out) = (vec![0; 64 << 10], Vec::new());
    let mut first = true;
    let end = loop {
        // One `read` at a time: it returns what has arrived, where a line might never end.
        let piece = match log.read(&mut buffer) {
            Ok(0) => break Ok(()),
            Ok(len) => &buffer[..len],
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => break Err(error),
        };
        if first && matches!(piece, [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..]) {
            report(format_args!(
                "warning: {name} looks like UTF-16, in which no code is found: save it as UTF-8"
            ));
        }
        first = false;
        decoder.push(piece, &mut out);
        emit(&out)?;
        out.clear();
    };
    // An unplugged serial port ends with an error, and its last bytes still count.
    decoder.finish(&mut out);
    emit(&out)?;
    end.with_context(|| format!("cannot read {name}"))
}

/// Prints bytes as they are.
fn emit(bytes: impl AsRef<[u8]>) -> Result<()> {
    write(io::stdout().lock(), bytes.as_ref())
}

/// Prints text whose colours are kept only on a terminal.
fn show(text: &str) -> Result<()> {
    write(anstream::stdout().lock(), text.as_bytes())
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    let written = out.write_all(bytes).and_then(|()| out.flush());
    written.context("cannot write the output")
}

/// Prints to stderr, which may be closed too.
fn report(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
