//! `retcode lookup`

use std::io::{self, IsTerminal};
use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::ValueHint;
use retcode_cli::{line::Reader, lookup, print, query};

use crate::output::{NO_MATCH, emit, report, show};
use crate::sources::Sources;

/// How many readings of a line a terminal shows.
const FEW: usize = 3;

/// Say what a code means, in every domain that has it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  $ retcode lookup 0xFFFFFFFB --domain opencl
  CL_OUT_OF_RESOURCES  opencl:-5  Exhausted  the device ran short of something that the call or kernel needs
  $ retcode lookup -0x107 --domain esp-idf
  ESP_ERR_TIMEOUT  esp-idf:0x107 (negated)  TimedOut  the time allowed ran out before the operation ended
  $ retcode lookup 'write: LFS_ERR_NOSPC (littlefs:-28) at src/log.rs:31'
  LFS_ERR_NOSPC  littlefs:-28  Exhausted  no usable block is left, or an attribute or other metadata does not fit
  $ retcode lookup '[12:30:05] frame 7: vkQueueSubmit gave -4' | head -n 1 | tr -s ' '
  VK_ERROR_DEVICE_LOST vulkan:-4 Fatal the logical or physical device is gone and takes no more work
  $ retcode lookup device lost --domain vulkan
  VK_ERROR_DEVICE_LOST  vulkan:-4  Fatal  the logical or physical device is gone and takes no more work")]
pub struct Args {
    /// A number (-5, 0x102, 4294967291), opencl:-5, a name, a fault as a token or as 12 bytes of hex, a
    /// line of a log, or words to find
    #[arg(required = true, value_hint = ValueHint::Other)]
    query: Vec<OsString>,
    /// Look in this domain only
    #[arg(long, value_hint = ValueHint::Other)]
    domain: Option<String>,
    #[command(flatten)]
    sources: Sources,
    /// Print one JSON array of the matches
    #[arg(long)]
    json: bool,
    /// On a terminal, show every reading of a line and not only the best few
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let domains = args.sources.load()?;
    let chosen = args.domain.map(|name| domains.find(&name)).transpose()?;
    let scope = chosen.unwrap_or(&domains.tables);
    let reader = Reader::new(&domains.tables, chosen.unwrap_or_default());
    // A line from a serial port may hold noise.
    let texts: Vec<_> = args
        .query
        .iter()
        .map(|text| text.to_string_lossy())
        .collect();
    let queries = query::parse(&texts, &domains, &reader)?;
    let mut answer = lookup::answer(&queries, scope, &reader);

    let count = answer.matches.len();
    if args.json {
        emit(print::matches_json(&answer.matches))?;
    } else {
        if !args.all && io::stdout().is_terminal() {
            answer.matches.retain(|found| found.better < FEW);
        }
        show(&print::matches(&answer.matches))?;
    }
    if let hidden @ 1.. = count - answer.matches.len() {
        report(&format!("and {hidden} less likely: `--all` shows them"));
    }
    for miss in &answer.misses {
        report(miss);
    }
    Ok(ExitCode::from(if count == 0 { NO_MATCH } else { 0 }))
}
