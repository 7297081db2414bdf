//! The command line of `retcode import`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use super::kinds::Choice;
use super::success::Rule;
use crate::declaration::ValuePath;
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
  CC='arm-none-eabi-gcc -mcpu=cortex-m4' retcode import errno.h --name newlib --prefix E
  retcode import fsl_common.h --name nxp --prefix kStatus_ --standalone --guess-kinds
  retcode import lfs.h --prefix LFS_ERR_ --check src/status.rs

Exit status: 0 for a table or no difference, 1 for no codes or a difference, 2 for bad input.";

/// Print a `domain!` declaration for the codes in a C header, or keep one up to date
#[derive(clap::Args, Clone, Debug)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// The header: a path, or else a name as in #include
    pub(super) header: PathBuf,

    /// The domain's name: lower-case letters and digits, joined by '-'
    #[arg(long, value_parser = domain_name, required_unless_present_any = ["check", "update"])]
    pub(super) name: Option<String>,

    #[command(flatten)]
    pub(super) selection: Selection,

    /// The success code's number or name, or 0.. where calls return a count [default: 0]
    #[arg(long, value_name = "RULE", value_parser = Rule::parse, allow_hyphen_values = true)]
    pub(super) success: Option<Rule>,

    /// Negate each value, for calls that return -EINVAL where the header has EINVAL
    #[arg(long)]
    pub(super) negate: bool,

    /// Set a kind where the name or the comment makes it plain
    #[arg(long)]
    pub(super) guess_kinds: bool,

    /// Set the kind of the names that match, as in '*_AGAIN=Pending'; may be repeated
    #[arg(long = "kind", value_name = "GLOB=KIND", value_parser = Choice::parse)]
    pub(super) kinds: Vec<Choice>,

    /// Skip missing includes, and code that does not compile here
    #[arg(long)]
    pub(super) standalone: bool,

    /// Read comments in this encoding, such as gbk or shift_jis
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub(super) encoding: Option<&'static Encoding>,

    /// Look for included headers in this directory
    #[arg(short = 'I', value_name = "DIR")]
    pub(super) include_dirs: Vec<PathBuf>,

    /// Define a macro, as NAME or NAME=VALUE
    #[arg(short = 'D', value_name = "DEF", value_parser = definition)]
    pub(super) definitions: Vec<String>,

    /// Print the table as JSON instead, for --table
    #[arg(long)]
    pub json: bool,

    /// Write PATH::NAME in place of each number, so that values follow a -sys crate
    #[arg(long, value_name = "PATH", value_parser = value_path, conflicts_with = "json")]
    pub(super) values_from: Option<String>,

    /// List how the header differs from the declaration in a Rust file, or from a catalog domain
    #[arg(long, value_name = "FILE.rs|DOMAIN", conflicts_with_all = ["json", "update"])]
    pub check: Option<PathBuf>,

    /// Bring the declaration in a Rust file up to date with the header
    #[arg(long, value_name = "FILE.rs", conflicts_with = "json")]
    pub update: Option<PathBuf>,
}

impl Args {
    /// What `--values-from` and `--negate` ask to be written in place of numbers.
    pub fn value_path(&self) -> Option<ValuePath> {
        self.values_from.clone().map(|module| ValuePath {
            module,
            is_negated: self.negate,
        })
    }
}

/// Which of a header's names are codes.
#[derive(clap::Args, Clone, Debug)]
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

    /// Keep the names that match, though they look like counts or markers; may be repeated
    #[arg(long = "keep", value_name = "GLOB", value_parser = c_name)]
    pub keeps: Vec<String>,
}

impl Selection {
    /// Whether no option that takes names is given.
    pub fn is_empty(&self) -> bool {
        self.enum_name.is_none() && self.prefixes.is_empty() && self.between.is_empty()
    }
}

fn domain_name(text: &str) -> Result<String> {
    table::check_name(text.trim())?;
    Ok(text.trim().into())
}

/// A name as it may be pasted from the header.
fn c_name(text: &str) -> Result<String> {
    let name = text.trim().trim_start_matches("enum ").trim();
    Ok(name.trim_start_matches("class ").trim().into())
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    // A compiler reads the code around the comments as ASCII.
    let encoding = Encoding::for_label(label.as_bytes()).filter(|e| e.is_ascii_compatible());
    encoding.context("use a label such as gbk, big5, shift_jis, euc-kr or windows-1251")
}

/// Refuses all but a path, since the text is written into Rust source.
fn value_path(text: &str) -> Result<String> {
    let path = text.trim().trim_end_matches("::");
    let is_plain = |c: char| c.is_alphanumeric() || "_:#".contains(c);
    ensure!(
        path.chars().all(is_plain) && syn::parse_str::<syn::Path>(path).is_ok(),
        "give the path of a Rust module, such as acme_sys or crate::ffi"
    );
    Ok(path.into())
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
