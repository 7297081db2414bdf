//! Measures retcode beside what people write instead. docs/costs.md has the results and the method.

mod compile_time;
mod flash;
mod image;
mod instructions;
#[path = "../tables.rs"]
mod tables;
mod targets;

use std::{env, path::PathBuf};

use anyhow::{Result, bail};
use xshell::Shell;

use targets::Targets;

const USAGE: &str = "usage: cargo run -- flash | flash-targets | instructions | compile-time";

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(env!("CARGO_MANIFEST_DIR"));
    // The figures must not depend on the caller's settings.
    sh.set_var("CARGO_ENCODED_RUSTFLAGS", "");
    sh.set_var("CARGO_INCREMENTAL", "0");

    let mut targets = Targets::default();
    match env::args().nth(1).as_deref() {
        Some("flash") => {
            flash::compare_all(&sh)?;
            flash::check_targets(&sh, &mut targets)?;
        }
        Some("flash-targets") => flash::check_targets(&sh, &mut targets)?,
        Some("instructions") => instructions::compare(&sh, &mut targets)?,
        Some("compile-time") => compile_time::measure(&sh)?,
        _ => bail!(USAGE),
    }
    targets.finish()
}

/// A folder for build products, beside the runner's own.
fn scratch(name: &str) -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("scratch").join(name))
}

/// Prints a row of a Markdown table.
fn print_row(cells: impl IntoIterator<Item = impl ToString>) {
    let cells: Vec<_> = cells.into_iter().map(|cell| cell.to_string()).collect();
    println!("| {} |", cells.join(" | "));
}

fn print_header(cells: &[&str]) {
    println!();
    print_row(cells);
    print_row(cells.iter().map(|_| "---"));
}

/// Each contender's module, and what it is.
const CONTENDERS: [(&str, &str); 6] = [
    ("raw", "raw `i32`"),
    ("hand_enum", "enum with `Unknown(i32)`"),
    ("derives", "num_enum, strum, thiserror"),
    ("newtype", "newtype with a `match`"),
    ("c", "C `switch`"),
    ("retcode", "retcode"),
];
