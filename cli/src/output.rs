//! Writing to standard output and standard error, either of which may be closed.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

/// Prints bytes as they are.
pub fn emit(bytes: impl AsRef<[u8]>) -> Result<()> {
    write(io::stdout().lock(), bytes.as_ref())
}

/// Prints text whose colours are kept only on a terminal.
pub fn show(text: &str) -> Result<()> {
    write(anstream::stdout().lock(), text.as_bytes())
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    let written = out.write_all(bytes).and_then(|()| out.flush());
    written.context("cannot write the output")
}

/// Prints to stderr, which may be closed too.
pub fn report(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
