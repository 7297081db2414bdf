//! `retcode history`

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::ValueHint;
use retcode_cli::{domains::Sources, fault::Resolver, history, print::harmless};

use crate::NO_MATCH;
use crate::output::{emit, report};

/// Print the faults that a firmware's History holds, from a dump of its RAM
#[derive(clap::Args)]
#[command(after_help = "\
A dump is the raw bytes of RAM, from any address. Take it while the device has power, and before
flashing it. For 128 KiB at 0x20000000:
  GDB      dump binary memory ram.bin 0x20000000 0x20020000
  OpenOCD  dump_image ram.bin 0x20000000 0x20000
  J-Link   savebin ram.bin 0x20000000 0x20000
Then run:
  retcode history ram.bin --elf target/thumbv7em-none-eabihf/release/firmware")]
pub struct Args {
    /// A raw dump of the RAM that holds the history
    #[arg(value_hint = ValueHint::FilePath)]
    dump: PathBuf,
    #[command(flatten)]
    sources: Sources,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let domains = args.sources.load()?;
    let dump = history::load(&args.dump)?;
    let mut resolver = Resolver::new(&domains);
    let Some(text) = history::text(&dump, &mut resolver) else {
        report(harmless(&format!(
            "there is no history in {}: a dump must be the raw bytes of the RAM that holds the \
             `History`, from a device that has called `boot` or `record` and has not lost power \
             since; `retcode history --help` says how to take one",
            args.dump.display()
        )));
        return Ok(ExitCode::from(NO_MATCH));
    };
    emit(text)?;
    for note in resolver.take_notes() {
        report(format_args!("note: {note}"));
    }
    Ok(ExitCode::SUCCESS)
}
