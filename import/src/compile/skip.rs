//! `--standalone`: an empty file stands in for each header that is missing.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::compiler::Compiler;

/// Each costs a run of the preprocessor.
const MAX_SKIPPED: usize = 200;

/// The directory of the empty headers. Its name shows in the listing where one is included.
pub const STAND_INS: &str = "retcode-skipped";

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
