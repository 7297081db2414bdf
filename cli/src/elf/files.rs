//! From the hash that a fault keeps of its file back to the file's path.

use std::collections::{BTreeSet, HashMap};

use retcode::__siblings::fault::file_hash;

use crate::print::harmless;

/// The source files of a firmware, by the hash that a fault in each would hold.
#[derive(Debug, Default)]
pub struct Files(HashMap<u32, BTreeSet<String>>);

impl Files {
    /// Takes the full path of each file, and the directories that paths are shown relative to.
    ///
    /// A fault hashes the end of the path as the compiler was given it. That path may be relative,
    /// and the debug information does not always tell to what. So a file is entered under its full
    /// path, and under each of its shorter forms that has a hash of its own.
    pub(super) fn new(paths: &BTreeSet<String>, roots: &BTreeSet<String>) -> Self {
        let mut files = Self::default();
        for path in paths {
            let (full, mut in_root) = (file_hash(path.as_bytes()), None);
            for (slash, _) in path.rmatch_indices('/') {
                let (directory, relative) = (&path[..slash], &path[slash + 1..]);
                let short = file_hash(relative.as_bytes());
                if short != full {
                    files.insert(short, relative);
                }
                if in_root.is_none() && roots.contains(directory) {
                    in_root = Some(relative);
                }
            }
            files.insert(full, in_root.unwrap_or(path));
        }
        files
    }

    fn insert(&mut self, hash: u32, shown: &str) {
        // The path will stand in a log, which may be on a terminal or inside a JSON string.
        let shown = harmless(shown).replace(['\n', '"'], " ");
        self.0.entry(hash).or_default().insert(shown);
    }

    /// The paths that have this hash, in alphabetical order.
    pub fn with_hash(&self, hash: u32) -> impl Iterator<Item = &str> {
        self.0.get(&hash).into_iter().flatten().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
