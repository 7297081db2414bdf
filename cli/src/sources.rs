//! The domains that a command knows: the catalog's, and those of `--table` and `--elf`.

mod includes;
mod sources;

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use retcode::{Domain, catalog};

use crate::{
    elf::Files,
    table::{Table, presentable},
};
pub use sources::Sources;

/// The known tables, with the user's first. No two have one name, and each include has its rows.
#[derive(Debug)]
pub struct Domains {
    tables: Vec<Table>,
    files: Option<Files>,
}

impl Domains {
    /// The catalog and the `own` tables, which replace the catalog's of the same name. This fails if
    /// an include is wrong.
    pub fn new(own: Vec<Table>) -> Result<Self> {
        let (own_count, mut tables) = (own.len(), own);
        tables.extend(catalog::tables().map(Table::from));
        tables[own_count..].sort_by(|a, b| a.name.cmp(&b.name));
        includes::resolve(&mut tables, own_count).map_err(presentable)?;

        let mut names = HashSet::new();
        tables.retain(|table| names.insert(table.name.clone()));
        Ok(Self {
            tables,
            files: None,
        })
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The source files of the firmware, if `--elf` named one.
    pub fn files(&self) -> Option<&Files> {
        self.files.as_ref()
    }

    /// The domain called `name`, in any letter case and with `_` for `-`.
    pub fn get(&self, name: &str) -> Option<&Table> {
        let name = normalize(name);
        self.tables.iter().find(|table| table.name == name)
    }

    /// Does what [`get`](Self::get) does, but fails with suggestions if the name is unknown.
    pub fn find(&self, name: &str) -> Result<&Table> {
        self.get(name).ok_or_else(|| {
            let suggestion = match self.similar(&normalize(name)).as_slice() {
                [] => String::new(),
                names => format!("did you mean `{}`? ", names.join("` or `")),
            };
            anyhow!(
                "unknown domain {name:?}: {suggestion}`retcode list` shows the domains, \
                 and `--table FILE` adds your own"
            )
        })
    }

    /// The names that contain `name`, as `cuda-driver` contains `cuda`, or else the one that is spelled
    /// most like it.
    fn similar(&self, name: &str) -> Vec<&str> {
        let names = || self.tables.iter().map(|table| table.name.as_str());
        let holders: Vec<_> = names().filter(|known| known.contains(name)).collect();
        if name.len() >= 3 && !holders.is_empty() {
            return holders;
        }
        let nearest = names()
            .map(|known| (strsim::jaro_winkler(name, known), known))
            .filter(|&(likeness, _)| likeness >= 0.8)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, known)| known).into_iter().collect()
    }
}

fn normalize(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}

/// The name of a catalog domain's Rust type.
pub fn type_name(domain: &str) -> Option<&'static str> {
    macro_rules! types {
        ($($feature:literal $module:ident::{$($Domain:ident $(: $Counting:ident)?),+};)+) => {
            [$($((catalog::$Domain::table().name(), stringify!($Domain)),)+)+]
        };
    }
    let types = retcode::__catalog!(types);
    let found = types.into_iter().find(|&(name, _)| name == domain);
    found.map(|(_, type_name)| type_name)
}
