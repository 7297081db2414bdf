//! `--standalone`: the codes of a header whose includes are missing, or whose other code does not
//! compile here.
//!
//! An empty file stands in for each missing header. The compiler then gets an [`Extract`], and not
//! the whole header. A value that the missing headers could change is found by [`doubts`].

mod conditions;
mod doubt;
mod extract;
mod uses;

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use conditions::Conditions;
pub use doubt::{doubts, doubts_in};
pub use extract::Extract;

use super::compiler::{Compiler, messages};
use super::header::Header;
use super::preprocess::Preprocessed;
use super::refusal::{self, Refused};

/// Each costs a run of the preprocessor.
const MAX_SKIPPED: usize = 200;

/// The directory of the empty headers. Its name shows in the listing where one is included.
const STAND_INS: &str = "retcode-skipped";

/// Lets the compiler find the empty headers, and the types of `stdint.h`.
pub fn prepare(compiler: &mut Compiler) -> Result<()> {
    let dir = stand_ins(compiler);
    fs::create_dir_all(&dir).context("cannot make a temporary directory: check TMPDIR")?;
    compiler.include_stdint();
    compiler.add_directory("-idirafter", &dir)
}

/// Makes an empty file stand in for the header `name`, and gives whether that was possible.
pub fn skip_header(compiler: &Compiler, name: &str, skipped_so_far: usize) -> Result<bool> {
    ensure!(
        skipped_so_far < MAX_SKIPPED,
        "over {MAX_SKIPPED} included headers are missing: add their directories with -I DIR"
    );
    let (root, mut path) = (compiler.scratch().join(STAND_INS), stand_ins(compiler));
    for part in Path::new(name).components() {
        // The compiler follows `a/../b.h` only if `a` exists.
        let _ = fs::create_dir(&path);
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            Component::ParentDir if path != root => _ = path.pop(),
            _ => return Ok(false),
        }
    }
    Ok(fs::write(path, "").is_ok())
}

/// Keeps the names of the headers for which `listing` shows an empty file.
pub fn retain_skipped(names: &mut Vec<String>, listing: &str) {
    let markers = listing.lines().filter(|line| line.contains(STAND_INS));
    let paths = markers.filter_map(|line| line.split('"').nth(1));
    let used: HashSet<_> = paths.map(|path| Path::new(path).file_name()).collect();
    // The listing may spell any other name with escapes.
    let is_plain = |name: &str| name.is_ascii() && !name.contains('\\');
    names.retain(|name| !is_plain(name) || used.contains(&Path::new(name).file_name()));
}

/// It lies some levels down, so that a name such as `../../board.h` stays inside [`STAND_INS`].
fn stand_ins(compiler: &Compiler) -> PathBuf {
    compiler.scratch().join(STAND_INS).join("1/2/3/4/5/6/7/8")
}

/// Notes what is skipped, and gives whether anything is. If not, the header compiles as it is.
pub fn note_skipped(
    compiler: &Compiler,
    header: &Header,
    preprocessed: &Preprocessed,
    notes: &mut Vec<String>,
) -> Result<bool> {
    let Preprocessed {
        skipped, errors, ..
    } = preprocessed;
    let output = errors.as_deref().unwrap_or_default();
    let errors: Vec<_> = messages::errors(output).collect();
    // The preprocessor stops at a missing header, so the listing would lack all that follows.
    let has_stopped = errors.iter().any(|error| error.missing_header().is_some());
    if has_stopped || errors.is_empty() && !output.is_empty() {
        return Err(Refused::new(output, header).into());
    }

    if !skipped.is_empty() {
        notes.push(format!("skipped missing headers: {}", skipped.join(", ")));
    }
    notes.extend(summary("a directive", &errors));
    notes.extend(refusal::undefined_in_conditions(&errors, header));
    if errors.is_empty() {
        let Some(output) = compiler.compile("")?.errors else {
            return Ok(!skipped.is_empty());
        };
        let errors: Vec<_> = messages::errors(&output).collect();
        let vague = || "skipped code that does not compile here".into();
        notes.push(summary("code", &errors).unwrap_or_else(vague));
    }

    let misses_cpp = skipped.iter().any(|name| refusal::is_cpp_library(name));
    if !header.is_cpp() && (header.looks_like_cpp || misses_cpp) {
        let text = "the header is C++, and was read as C: name a C++ compiler in CC".into();
        return Err(Refused {
            text,
            is_cpp: true,
            definitions: Vec::new(),
        }
        .into());
    }
    Ok(true)
}

fn summary(what: &str, errors: &[messages::Message]) -> Option<String> {
    let (first, rest) = errors.split_first()?;
    let more = match rest.len() {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    Some(format!(
        "skipped {what} that does not compile here: {first}{more}"
    ))
}
