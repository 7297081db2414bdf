//! `retcode decode`

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{fs::File, process::ExitCode};

use anyhow::{Context, Result};
use clap::ValueHint;
use retcode_cli::decode::Decoder;
use retcode_cli::domains::{Domains, Sources};

use crate::output::{emit, report};

/// Put the names back into a log from firmware built with retcode_no_text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  $ echo 'write: littlefs:-28 at kernel.hip:101' | retcode decode
  write: LFS_ERR_NOSPC (littlefs:-28) at kernel.hip:101
  $ retcode decode boot.log --table radio.json > decoded.log")]
pub struct Args {
    /// A log or a serial port; without one, or with -, standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let domains = args.sources.load()?;
    match args.file.filter(|path| path != Path::new("-")) {
        None => decode(io::stdin().lock(), "standard input", &domains),
        Some(path) => {
            let name = format!("the log {}", path.display());
            let log = File::open(&path).with_context(|| format!("cannot open {name}"))?;
            decode(log, &name, &domains)
        }
    }?;
    Ok(ExitCode::SUCCESS)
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
