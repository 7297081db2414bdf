//! From the hash that a fault keeps of its file back to the file's path.

use std::collections::BTreeSet;

use gimli::AttributeValue;
use retcode::__siblings::{fault::file_hash, is_in_core};

use super::dwarf::{Result, Unit, is_absolute};
use crate::text::steers;

/// Where a fault's hash of a file leads.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum File {
    /// The path to show.
    Path(String),
    /// A file of `core`, where a conversion ran that did not know its caller.
    Core,
}

/// The Rust files that a program's line tables name.
#[derive(Default)]
pub(super) struct Paths {
    full: BTreeSet<String>,
    /// The directories that cargo gave paths relative to, such as the root of the workspace.
    roots: BTreeSet<String>,
}

impl Paths {
    pub(super) fn add(&mut self, unit: &Unit<'_>) -> Result {
        let Some(header) = unit.line_program.as_ref().map(|program| program.header()) else {
            return Ok(());
        };
        unit.spend(header.header_length())?;
        // Only Rust makes faults. A unit that `split-debuginfo` has emptied does not tell its language.
        let language = unit
            .entry(unit.header.root_offset())?
            .attr_value(gimli::DW_AT_language);
        if matches!(language, Some(AttributeValue::Language(other)) if other != gimli::DW_LANG_Rust)
        {
            return Ok(());
        }

        let (base, name) = (unit.text(unit.comp_dir)?, unit.text(unit.name)?);
        // A crate from a registry is compiled in its own directory, but by its full path. That path
        // may look relative, as `--remap-path-prefix` can make it start with `~` or with a name.
        let is_full = is_absolute(&name) || name.starts_with(&format!("{base}/"));
        if !is_full && !base.is_empty() {
            self.roots.insert(base.trim_end_matches('/').into());
        }
        for file in header.file_names() {
            self.full.insert(unit.path(file)?);
        }
        Ok(())
    }

    /// Each file under every hash that a fault in it may hold.
    ///
    /// A fault hashes the end of the path as the compiler was given it. That path may be relative,
    /// and the debug information does not always tell to what. So a file is entered under its full
    /// path, and under each of its shorter forms that has a hash of its own.
    pub(super) fn by_hash(&self) -> Vec<(u32, File)> {
        let mut files = BTreeSet::new();
        for path in &self.full {
            let full = file_hash(path.as_bytes());
            if is_in_core(path) {
                files.insert((full, File::Core));
                continue;
            }
            files.insert((full, File::Path(self.shown(path))));
            for (slash, _) in path.match_indices('/') {
                let relative = &path[slash + 1..];
                let short = file_hash(relative.as_bytes());
                if short != full {
                    files.insert((short, File::Path(plain(relative))));
                }
            }
        }
        files.into_iter().collect()
    }

    /// A path as it is shown: relative to the innermost root that holds it, if there is one.
    pub(super) fn shown(&self, path: &str) -> String {
        let mut slashes = path.rmatch_indices('/').map(|(slash, _)| slash);
        let root = slashes.find(|&slash| self.roots.contains(&path[..slash]));
        plain(root.map_or(path, |slash| &path[slash + 1..]))
    }
}

/// A path will stand in a log, which may be on a terminal or inside a JSON string.
fn plain(path: &str) -> String {
    path.replace(|c| c == '"' || steers(c), " ")
}
