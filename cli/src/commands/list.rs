//! `retcode list`

use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::ValueHint;
use retcode_cli::print;

use crate::output::{emit, show};
use crate::sources::Sources;

/// Print the domains, or the codes of one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  $ retcode list stm32-hal | head -n 4
  stm32-hal  4 codes  success: 0  version: 61d7164

  HAL_OK       stm32-hal:0x0  Success   the call worked, or the interrupt or DMA transfer was started
  HAL_ERROR    stm32-hal:0x1  Other     an argument was wrong or the peripheral failed; the handle's ErrorCode may say more
  $ retcode list littlefs --rust > littlefs.rs
  $ retcode list littlefs --c > littlefs_codes.h
  $ retcode list littlefs --json > littlefs.json")]
pub struct Args {
    /// The domain whose codes to print
    #[arg(value_hint = ValueHint::Other)]
    domain: Option<String>,
    #[command(flatten)]
    sources: Sources,
    /// Print JSON: for one domain, the file that --table reads
    #[arg(long)]
    json: bool,
    /// Print the domain as a `domain!` declaration
    #[arg(long, requires = "domain", conflicts_with = "json")]
    rust: bool,
    /// Print the domain as a header for C and C++
    #[arg(long, requires = "domain", conflicts_with_all = ["json", "rust"])]
    c: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let domains = args.sources.load()?;
    match args.domain.map(|name| domains.find(&name)).transpose()? {
        None if args.json => emit(print::domains_json(&domains.tables)),
        None => show(&print::domains(&domains.tables)),
        Some([table]) if args.json => emit(table.to_json()),
        Some([table]) if args.rust => emit(retcode_import::declarations(table, &domains.decoder)?),
        Some([table]) if args.c => emit(retcode_import::c_header(table)?),
        Some([table]) => show(&print::table(table)),
        Some(versions) => bail!(
            "the ELF files have {} versions of `{}` that disagree: give one build's file",
            versions.len(),
            versions[0].name
        ),
    }?;
    Ok(ExitCode::SUCCESS)
}
