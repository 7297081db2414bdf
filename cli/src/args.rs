//! The command line, and its help.

use std::{env, ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use retcode_cli::import;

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
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say what a code means, in every domain that has it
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
    Lookup {
        /// A number (-5, 0x102, 4294967291), opencl:-5, a name, a whole error, or words to find
        #[arg(required = true, value_hint = ValueHint::Other)]
        query: Vec<String>,
        /// Look in this domain only
        #[arg(long, value_hint = ValueHint::Other)]
        domain: Option<String>,
        #[command(flatten)]
        tables: Tables,
        /// Print one JSON array of the matches
        #[arg(long)]
        json: bool,
    },

    /// Print the domains, or the codes of one
    #[command(after_help = "\
Examples:
  $ retcode list stm32-hal | head -n 4
  stm32-hal  4 codes  success: 0  version: 61d7164

  HAL_OK       stm32-hal:0x0  Success   the call worked, or the interrupt or DMA transfer was started
  HAL_ERROR    stm32-hal:0x1  Other     an argument was wrong or the peripheral failed; the handle's ErrorCode may say more
  $ retcode list littlefs --rust > littlefs.rs
  $ retcode list littlefs --json > littlefs.json")]
    List {
        /// The domain whose codes to print
        #[arg(value_hint = ValueHint::Other)]
        domain: Option<String>,
        #[command(flatten)]
        tables: Tables,
        /// Print JSON: for one domain, the file that --table reads
        #[arg(long)]
        json: bool,
        /// Print the domain as a `domain!` declaration
        #[arg(long, requires = "domain", conflicts_with = "json")]
        rust: bool,
    },

    /// Put the names back into a log from firmware built with retcode_no_text
    #[command(after_help = "\
Examples:
  $ echo 'write: littlefs:-28 at kernel.hip:101' | retcode decode
  write: LFS_ERR_NOSPC (littlefs:-28) at kernel.hip:101
  $ retcode decode boot.log --table radio.json > decoded.log")]
    Decode {
        /// A log or a serial port; without one, or with -, standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        #[command(flatten)]
        tables: Tables,
    },

    Import(import::Args),

    /// Print the script that completes retcode's arguments in a shell
    #[command(after_help = "\
Examples:
  $ retcode completions bash > retcode.bash
  $ retcode completions zsh > _retcode")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub struct Tables {
    /// Add the domain in this JSON file, or replace the one of its name (repeatable)
    #[arg(long = "table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub paths: Vec<PathBuf>,
}

/// Reads the command line, or exits with help or a message.
pub fn parse() -> Cli {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    // clap takes `-0x3e00` and `-EINVAL` for flags, and with `allow_hyphen_values` it takes a later
    // `--json` for a query. A space in front hides the sign from it, and means nothing to a query.
    if arguments.get(1).is_some_and(|command| command == "lookup") {
        for at in 2..arguments.len() {
            if arguments[at - 1] != "--table" && is_negative(arguments[at].as_encoded_bytes()) {
                arguments[at] = [" ".into(), arguments[at].clone()].into_iter().collect();
            }
        }
    }
    Cli::parse_from(arguments)
}

fn is_negative(argument: &[u8]) -> bool {
    matches!(
        argument,
        [b'-', b'0'..=b'9', ..] | [b'-', b'A'..=b'Z' | b'e', _, ..]
    )
}
