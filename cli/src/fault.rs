//! Turns the hashes in a [`Fault`] back into a domain and a file.

use std::collections::{HashMap, HashSet};

use retcode::__siblings::fault::{domain_of, file_of, name_hash};
use retcode::Fault;

use crate::{domains::Domains, elf::KEEP_DEBUG_INFO, table::Table};

/// Finds the names for faults, and keeps a note of what it could not find.
#[derive(Debug)]
pub struct Resolver<'a> {
    domains: &'a Domains,
    tables: HashMap<u32, Vec<&'a Table>>,
    noted: HashSet<Missing>,
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Missing {
    Domain,
    File,
}

impl<'a> Resolver<'a> {
    pub fn new(domains: &'a Domains) -> Self {
        let mut tables: HashMap<_, Vec<_>> = HashMap::new();
        for table in domains.tables() {
            let hash = name_hash(&table.name);
            tables.entry(hash).or_default().push(table);
        }
        Self {
            domains,
            tables,
            noted: HashSet::new(),
            notes: Vec::new(),
        }
    }

    /// The fault in words, such as `LFS_ERR_NOSPC (littlefs:-28) at src/storage.rs:77`.
    ///
    /// A half that cannot be resolved is spelled as in the token, and `None` means that neither
    /// half can. Names that share a hash are joined by `or`. The text has no quote, backslash or
    /// control character, so it can stand inside a JSON string.
    pub fn text(&mut self, fault: Fault) -> Option<String> {
        let tables = self.tables(fault).into_iter();
        let error = either(tables.map(|table| table.read(fault.code()).to_string()));
        let location = self.location(fault);
        if error.is_none() && location.is_none() {
            return None;
        }
        let error = error.unwrap_or_else(|| format!("{:06x}/{}", domain_of(fault), fault.code()));
        let location =
            location.unwrap_or_else(|| format!("{:06x}/{}", file_of(fault), line(fault)));
        Some(format!("{error} at {location}"))
    }

    /// The domains whose name has the fault's hash. Nearly always there is one, or none.
    pub fn tables(&mut self, fault: Fault) -> Vec<&'a Table> {
        let tables = self.tables.get(&domain_of(fault)).cloned();
        if tables.is_none() {
            self.note(Missing::Domain, fault);
        }
        tables.unwrap_or_default()
    }

    /// The fault's file and line, such as `src/storage.rs:77`.
    pub fn location(&mut self, fault: Fault) -> Option<String> {
        let files = self.domains.files().into_iter();
        let paths = files.flat_map(|files| files.with_hash(file_of(fault)));
        let location = either(paths.map(|path| format!("{path}:{}", line(fault))));
        if location.is_none() {
            self.note(Missing::File, fault);
        }
        location
    }

    /// What was missing since the last call. A missing domain is noted once, and so is a file.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    fn note(&mut self, missing: Missing, fault: Fault) {
        if !self.noted.insert(missing) {
            return;
        }
        self.notes.push(match (missing, self.domains.files()) {
            (Missing::Domain, None) => format!(
                "the domain of {fault} is not known: `--elf FIRMWARE` or `--table FILE` adds the \
                 firmware's own"
            ),
            (Missing::Domain, Some(_)) => format!(
                "the domain of {fault} is neither in the catalog nor in the firmware: build the \
                 firmware with retcode's feature `elf-tables`, or give `--table FILE`"
            ),
            (Missing::File, None) => {
                format!("the file of {fault} is not known: `--elf FIRMWARE` gives its name")
            }
            (Missing::File, Some(files)) if files.is_empty() => format!(
                "the file of {fault} is not known, as the firmware has no debug information: \
                 {KEEP_DEBUG_INFO}"
            ),
            (Missing::File, Some(_)) => format!(
                "the file of {fault} is not in the firmware's debug information: the fault may \
                 come from another build, or from a crate that was built with `debug = false`"
            ),
        });
    }
}

/// The line, or `?` if it was too large for the fault.
fn line(fault: Fault) -> String {
    match fault.line() {
        0 => "?".into(),
        line => line.to_string(),
    }
}

fn either(texts: impl Iterator<Item = String>) -> Option<String> {
    texts.reduce(|all, next| all + " or " + &next)
}
