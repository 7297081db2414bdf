//! `retcode import`.

use crate::table::Table;

/// Print a `domain!` declaration for the codes in a C header
#[derive(clap::Args, Debug)]
pub struct Args {
    /// Print the table as JSON instead
    #[arg(long)]
    pub json: bool,
}

/// No name in the header was selected.
#[derive(Debug)]
pub struct NothingSelected(String);

impl std::fmt::Display for NothingSelected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for NothingSelected {}

/// Reads the header's codes.
pub fn run(args: &Args) -> anyhow::Result<Table> {
    let _ = args;
    todo!()
}
