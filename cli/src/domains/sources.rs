//! `--table` and `--elf`, the arguments that add domains to the catalog's.

use std::collections::{HashMap, hash_map::Entry};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueHint;

use super::Domains;
use crate::{elf, stored, table::Table};

// A doc comment here would replace the help of each subcommand.
#[derive(clap::Args, Debug)]
pub struct Sources {
    /// Add the domain in this JSON file, or replace the one of its name (repeatable)
    #[arg(long = "table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    tables: Vec<PathBuf>,
    /// Take the firmware's own domains, and the file names of its faults, from its ELF file
    #[arg(long, value_name = "FIRMWARE", value_hint = ValueHint::FilePath)]
    elf: Option<PathBuf>,
}

impl Sources {
    /// The catalog and the domains that the arguments add. Of domains with one name, a `--table`
    /// replaces the firmware's, and the firmware's replaces the catalog's.
    pub fn load(&self) -> Result<Domains> {
        let mut own = Distinct::default();
        for path in &self.tables {
            if let Some((name, first)) = own.add(stored::load(path)?, path) {
                let (first, path) = (first.display(), path.display());
                bail!("{first} and {path} hold different tables for `{name}`: give only one");
            }
        }

        let mut files = None;
        if let Some(path) = &self.elf {
            let mut firmware = elf::load(path)?;
            files = Some(firmware.files);
            // The linker's order means nothing, and changes from build to build.
            firmware.tables.sort_by(|a, b| a.name.cmp(&b.name));
            firmware
                .tables
                .retain(|table| !own.origins.contains_key(&table.name));
            for table in firmware.tables {
                if let Some((name, _)) = own.add(table, path) {
                    bail!(
                        "the firmware {} has two different domains called `{name}`, whose codes \
                         cannot be told apart: rename one, or give the right one with `--table FILE`",
                        path.display()
                    );
                }
            }
        }
        Ok(Domains {
            files,
            ..Domains::new(own.tables)?
        })
    }
}

/// Tables of which no two have one name.
#[derive(Default)]
struct Distinct<'a> {
    tables: Vec<Table>,
    /// For each name, its index in `tables` and the file that it came from.
    origins: HashMap<String, (usize, &'a Path)>,
}

impl<'a> Distinct<'a> {
    /// Adds a table, unless it is there already. If another table has its name, this gives the
    /// name and the file of that other table.
    fn add(&mut self, table: Table, path: &'a Path) -> Option<(String, &'a Path)> {
        match self.origins.entry(table.name.clone()) {
            Entry::Occupied(taken) => {
                let (index, first) = *taken.get();
                (self.tables[index] != table).then_some((table.name, first))
            }
            Entry::Vacant(free) => {
                free.insert((self.tables.len(), path));
                self.tables.push(table);
                None
            }
        }
    }
}
