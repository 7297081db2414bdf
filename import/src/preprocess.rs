//! Gets the header through the preprocessor, and finds or skips the headers that it includes.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use super::compiler::{Compiler, messages};
use super::nearby::Nearby;
use super::{Args, standalone};

/// The preprocessor's last run.
pub struct Preprocessed {
    pub listing: String,
    /// Its messages, if it refused the header.
    pub errors: Option<String>,
    /// The headers that `--standalone` skipped.
    pub skipped: Vec<String>,
    /// The directories in which a search around the header found others that it includes.
    pub nearby_dirs: Vec<PathBuf>,
}

/// Runs the preprocessor until it finds every header, or misses one for which there is no remedy.
pub fn run(
    compiler: &mut Compiler,
    args: &Args,
    looks_nearby: bool,
    notes: &mut Vec<String>,
) -> Result<Preprocessed> {
    if args.standalone {
        standalone::prepare(compiler)?;
    }
    let (mut tried, mut skipped) = (HashSet::new(), Vec::new());
    let nearby = looks_nearby.then(|| Nearby::around(&args.header));
    let mut nearby_dirs = Vec::new();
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
            let found = nearby
                .as_ref()
                .and_then(|n| n.directory_of(missing.as_ref()));
            if let Some(dir) = found {
                compiler.add_directory("-I", dir)?;
                nearby_dirs.push(dir.into());
                continue;
            }
            if args.standalone && standalone::skip_header(compiler, missing, skipped.len())? {
                skipped.push(missing.into());
                continue;
            }
        }
        let listing = String::from_utf8_lossy(&output.bytes).into_owned();
        // A directory that was added later may hold a header that was skipped at first.
        standalone::retain_skipped(&mut skipped, &listing);
        return Ok(Preprocessed {
            listing,
            errors: output.errors,
            skipped,
            nearby_dirs,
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
