//! Gets the header through the preprocessor, and finds or skips the headers that it includes.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use super::compiler::Compiler;
use super::{messages, skip};
use crate::options::Options;

/// The preprocessor's last run.
pub struct Preprocessed {
    pub listing: String,
    /// Its messages, if it refused the header.
    pub errors: Option<String>,
    /// The headers that `--standalone` skipped.
    pub skipped: Vec<String>,
}

/// Runs the preprocessor until it finds every header, or misses one for which there is no remedy.
pub fn run(
    compiler: &mut Compiler,
    args: &Options,
    notes: &mut Vec<String>,
) -> Result<Preprocessed> {
    if args.standalone {
        skip::prepare(compiler)?;
    }
    let (mut tried, mut skipped) = (HashSet::new(), Vec::new());
    loop {
        let output = compiler.list()?;
        let missing = messages::errors(output.errors.as_deref().unwrap_or_default())
            .filter(|error| !error.is_in_our_file())
            .find_map(|error| error.missing_header());
        if let Some(missing) = missing.filter(|&missing| tried.insert(missing.to_owned())) {
            if let Some(root) = include_root(&args.header, Path::new(missing)) {
                notes.push(format!(
                    "added -I {}, which holds {missing}",
                    root.display()
                ));
                compiler.add_directory("-I", &root)?;
                continue;
            }
            if args.standalone && skip::skip_header(compiler, missing, skipped.len())? {
                skipped.push(missing.into());
                continue;
            }
        }
        let listing = String::from_utf8_lossy(&output.bytes).into_owned();
        // A directory that was added later may hold a header that was skipped at first.
        skip::retain_skipped(&mut skipped, &listing);
        return Ok(Preprocessed {
            listing,
            errors: output.errors,
            skipped,
        });
    }
}

/// The directory above `header` from which its library's headers include each other.
///
/// For `sdk/include/acme/error.h` and a missing `acme/types.h`, that is `sdk/include`.
fn include_root(header: &Path, missing: &Path) -> Option<PathBuf> {
    let header = path::absolute(header).ok().filter(|path| path.is_file())?;
    let root = header.ancestors().find_map(|below| {
        let dir = below.parent()?;
        // Any other directory on the way up may hold a file of that name by chance.
        let is_likely = below == header
            || missing.starts_with(below.file_name()?)
            || dir.ends_with("include")
            || dir.ends_with("inc");
        (is_likely && dir.join(missing).is_file()).then_some(dir)
    });
    root.map(Into::into)
}
