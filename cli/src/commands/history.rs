//! `retcode history`

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::ValueHint;
use retcode_cli::{domains::Sources, elf, fault::Resolver, history, print::harmless};

use crate::NO_MATCH;
use crate::output::{emit, report};

/// Print the faults that a firmware's History holds, from a dump of its RAM
#[derive(clap::Args)]
#[command(after_help = "\
A dump is any stretch of RAM that holds the history: raw bytes, Intel HEX, S-records, or the hex
numbers that a debugger prints. Take it while the device has power, and before flashing it.
For 128 KiB at 0x20000000:
  probe-rs  probe-rs read --chip CHIP b32 0x20000000 32768 > ram.dump
  GDB       dump binary memory ram.dump 0x20000000 0x20020000
  OpenOCD   dump_image ram.dump 0x20000000 0x20000
  J-Link    savebin ram.dump 0x20000000 0x20000
Then run:
  retcode history ram.dump --elf target/thumbv7em-none-eabihf/release/firmware")]
pub struct Args {
    /// A dump of the RAM that holds the history, or - for standard input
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
        let advice = match elf::is_program(&dump) {
            true => "it is a program, which goes with `--elf`, and not a dump of the device's RAM",
            false => {
                "a dump must be of the RAM that holds the `History`, from a little-endian device \
                 that has called `boot` or `record` and has not lost power since"
            }
        };
        report(harmless(&format!(
            "there is no history in {}: {advice}; `retcode history --help` says how to take one",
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
