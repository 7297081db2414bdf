//! Looks for a missing header in the directories around the one that is imported.
//!
//! What it finds is only ever suggested to the user, since a file may have the right name and yet
//! be meant for another chip or another release.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// How many directories above the header's own are searched.
const MAX_LEVELS: usize = 4;

/// The search gives up after this many files and directories.
const MAX_ENTRIES: usize = 50_000;

/// The files around a header. Each level holds, by name, those that one more step upwards reaches.
pub struct Nearby(Vec<HashMap<OsString, Vec<PathBuf>>>);

impl Nearby {
    pub fn around(header: &Path) -> Self {
        let header = fs::canonicalize(header).unwrap_or_default();
        // These hold unrelated projects, and so does every directory above them.
        let shared = [env::home_dir(), Some(env::temp_dir())];
        let shared = shared.map(|dir| fs::canonicalize(dir?).ok());
        let is_own = |dir: &&Path| !shared.iter().flatten().any(|top| top.starts_with(dir));
        let above = header.ancestors().skip(1).take_while(is_own);

        let mut budget = MAX_ENTRIES;
        let levels = above.zip(header.ancestors()).take(1 + MAX_LEVELS);
        let levels = levels.map_while(|(dir, searched)| files_in(dir, searched, &mut budget));
        Self(levels.collect())
    }

    /// The directory that `-I` needs for `#include "missing"`, unless the nearest is one of several.
    pub fn directory_of(&self, missing: &Path) -> Option<&Path> {
        let name = missing.file_name()?;
        let matches = self.0.iter().map(|level| {
            let files = level.get(name).into_iter().flatten();
            Vec::from_iter(files.filter(|file| file.ends_with(missing)))
        });
        match matches.into_iter().find(|files| !files.is_empty())?[..] {
            [only] => only.ancestors().nth(missing.components().count()),
            _ => None,
        }
    }
}

/// The files under `dir` but not under `searched`, or `None` if the budget runs out.
fn files_in(
    dir: &Path,
    searched: &Path,
    budget: &mut usize,
) -> Option<HashMap<OsString, Vec<PathBuf>>> {
    let mut files = HashMap::<_, Vec<_>>::new();
    let mut open = vec![dir.to_owned()];
    while let Some(dir) = open.pop() {
        for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
            *budget = budget.checked_sub(1)?;
            let (name, path) = (entry.file_name(), entry.path());
            if path == searched || name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                true => open.push(path),
                false => files.entry(name).or_default().push(path),
            }
        }
    }
    Some(files)
}
