//! The domains that a command knows: the catalog's, and those of its `--table` files.

mod includes;

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::ValueHint;
use retcode::{Domain, catalog};

use crate::{stored, table::Table};

// The arguments that add domains. A doc comment here would replace the help of each subcommand.
#[derive(clap::Args, Debug)]
pub struct Sources {
    /// Add the domain in this JSON file, or replace the one of its name (repeatable)
    #[arg(long = "table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    paths: Vec<PathBuf>,
}

impl Sources {
    /// The catalog and the domains that the arguments add.
    pub fn load(&self) -> Result<Domains> {
        Domains::load(&self.paths)
    }
}

/// Tables with distinct names, the user's first.
#[derive(Debug)]
pub struct Domains(Vec<Table>);

impl Domains {
    /// The catalog and the `own` tables, which replace their namesakes. Fails if an include is wrong.
    pub fn new(mut own: Vec<Table>) -> Result<Self> {
        let mut shipped: Vec<_> = catalog::tables()
            .filter(|shipped| own.iter().all(|table| table.name != shipped.name()))
            .map(Table::from)
            .collect();
        shipped.sort_by(|a, b| a.name.cmp(&b.name));
        own.append(&mut shipped);
        includes::resolve(&mut own)?;
        Ok(Self(own))
    }

    /// The catalog and the tables in `paths`.
    pub fn load(paths: &[PathBuf]) -> Result<Self> {
        let mut own = Vec::new();
        let mut places = HashMap::new();
        for path in paths {
            let table = stored::load(path)?;
            match places.get(&table.name) {
                None => {
                    places.insert(table.name.clone(), (own.len(), path));
                    own.push(table);
                }
                Some(&(place, _)) if own[place] == table => {}
                Some((_, first)) => bail!(
                    "{} and {} hold different tables for `{}`: give only one",
                    first.display(),
                    path.display(),
                    table.name
                ),
            }
        }
        Self::new(own)
    }

    pub fn tables(&self) -> &[Table] {
        &self.0
    }

    /// The domain called `name`, in any letter case and with `_` for `-`.
    pub fn get(&self, name: &str) -> Option<&Table> {
        let name = normalize(name);
        self.0.iter().find(|table| table.name == name)
    }

    /// As [`get`](Self::get), with suggestions for a name that is unknown.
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

    /// The names that hold `name`, as `cuda-driver` holds `cuda`, or else the nearest in spelling.
    fn similar(&self, name: &str) -> Vec<&str> {
        let names = || self.0.iter().map(|table| table.name.as_str());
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
