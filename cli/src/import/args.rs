//! The command line of `retcode import`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use retcode::Success;

use crate::table;

const AFTER_HELP: &str = "\
A name must pass each of --enum, --prefix and --between that is given. With none of
them, the header's enums and common prefixes are listed.

The C compiler works out the values, and nothing that it compiles is run. Set CC to
choose another than cc.

Examples:
  retcode import vulkan/vulkan_core.h --name vulkan --enum VkResult > src/status.rs
  retcode import lfs.h --name littlefs --prefix LFS_ERR_ --success 0..
  retcode import zlib.h --name zlib --between Z_OK Z_VERSION_ERROR --json
  CC='arm-none-eabi-gcc -mcpu=cortex-m4' retcode import errno.h --name newlib --prefix E";

/// Print a `domain!` declaration for the codes in a C header
#[derive(clap::Args, Debug)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The header: a path, or else a name as in #include
    pub(super) header: PathBuf,

    /// The domain's name: lower-case letters and digits, joined by '-'
    #[arg(long, value_parser = domain_name)]
    pub(super) name: String,

    #[command(flatten)]
    pub(super) selection: Selection,

    /// The success code, or 0.. where calls return a count [default: 0]
    #[arg(long, value_name = "RULE", value_parser = table::parse_success, allow_hyphen_values = true)]
    pub(super) success: Option<Success>,

    /// Look for included headers in this directory
    #[arg(short = 'I', value_name = "DIR")]
    pub(super) include_dirs: Vec<PathBuf>,

    /// Define a macro, as NAME or NAME=VALUE
    #[arg(short = 'D', value_name = "DEF", value_parser = definition)]
    pub(super) definitions: Vec<String>,

    /// Print the table as JSON instead, for --table
    #[arg(long)]
    pub json: bool,
}

/// Which of a header's names are codes.
#[derive(clap::Args, Debug)]
pub(super) struct Selection {
    /// Take the members of the enum with this tag or typedef
    #[arg(long = "enum", value_name = "TYPE", value_parser = c_name)]
    pub enum_name: Option<String>,

    /// Take the names that start with this; may be repeated
    #[arg(long = "prefix", value_name = "P", value_parser = c_name)]
    pub prefixes: Vec<String>,

    /// Take the names declared from FIRST to LAST
    #[arg(long, num_args = 2, value_names = ["FIRST", "LAST"], value_parser = c_name, action = clap::ArgAction::Set)]
    pub between: Vec<String>,

    /// Leave out the names that match, as in '*_BASE'; may be repeated
    #[arg(long = "exclude", value_name = "GLOB", value_parser = c_name)]
    pub excludes: Vec<String>,
}

fn domain_name(text: &str) -> Result<String> {
    table::check_name(text.trim())?;
    Ok(text.trim().into())
}

/// A name as it may be pasted from the header.
fn c_name(text: &str) -> Result<String> {
    Ok(text.trim().trim_start_matches("enum ").trim().into())
}

/// Refuses what the compiler would take for a file of options, or for a second line.
fn definition(text: &str) -> Result<String> {
    ensure!(
        text.trim()
            .starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
            && !text.trim().contains(['\n', '\r']),
        "give a macro as NAME or NAME=VALUE, on one line"
    );
    Ok(text.trim().into())
}
