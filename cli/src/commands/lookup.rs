//! `retcode lookup`

use std::{process::ExitCode, slice};

use anyhow::Result;
use clap::ValueHint;
use retcode_cli::{domains::Sources, lookup, print, query};

use crate::NO_MATCH;
use crate::output::{emit, report, show};

/// Say what a code means, in every domain that has it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  $ retcode lookup 0xFFFFFFFB --domain opencl
  CL_OUT_OF_RESOURCES  opencl:-5  Exhausted  the device ran short of something that the call or kernel needs
  $ retcode lookup -0x102 --domain esp-idf
  ESP_ERR_INVALID_ARG  esp-idf:0x102 (negated)  InvalidArgument  an argument has a value that the call does not accept
  $ retcode lookup 'write: LFS_ERR_NOSPC (littlefs:-28) at src/log.rs:31'
  LFS_ERR_NOSPC  littlefs:-28  Exhausted  no usable block is left, or an attribute or other metadata does not fit
  $ retcode lookup device lost --domain vulkan
  VK_ERROR_DEVICE_LOST  vulkan:-4  Fatal  the logical or physical device is gone and takes no more work")]
pub struct Args {
    /// A number (-5, 0x102, 4294967291), opencl:-5, a name, a whole error, or words to find
    #[arg(required = true, value_hint = ValueHint::Other)]
    query: Vec<String>,
    /// Look in this domain only
    #[arg(long, value_hint = ValueHint::Other)]
    domain: Option<String>,
    #[command(flatten)]
    sources: Sources,
    /// Print one JSON array of the matches
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let domains = args.sources.load()?;
    let scope = match &args.domain {
        Some(name) => slice::from_ref(domains.find(name)?),
        None => domains.tables(),
    };
    let answer = lookup::answer(&query::parse(&args.query, &domains)?, scope);
    if args.json {
        emit(print::matches_json(&answer.matches))?;
    } else {
        show(&print::matches(&answer.matches))?;
    }
    answer.misses.iter().for_each(report);
    let empty = answer.matches.is_empty();
    Ok(ExitCode::from(if empty { NO_MATCH } else { 0 }))
}
