//! `--table` and `--elf`, the arguments that add domains to the catalog's.

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueHint;

use super::Domains;
use crate::table::{Row, Table};
use crate::{elf, stored};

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
        let (mut own, mut origins) = (Vec::<Table>::new(), HashMap::new());
        for path in &self.tables {
            let table = stored::load(path)?;
            let Some(&(index, first)) = origins.get(&table.name) else {
                origins.insert(table.name.clone(), (own.len(), path));
                own.push(table);
                continue;
            };
            ensure!(
                own[index] == table,
                "{} and {} hold different tables for `{}`: give only one",
                first.display(),
                path.display(),
                table.name
            );
        }

        let mut files = None;
        if let Some(path) = &self.elf {
            let firmware = elf::load(path)?;
            files = Some(firmware.files);
            let mut tables = firmware.tables;
            tables.retain(|table| !origins.contains_key(&table.name));
            // The linker's order changes from build to build. Of one name, the most rows come first.
            tables.sort_by(|a, b| (&a.name, b.codes.len()).cmp(&(&b.name, a.codes.len())));
            for versions in tables.chunk_by(|a, b| a.name == b.name) {
                let Some(fullest) = fullest(versions) else {
                    bail!(
                        "the firmware {} has two different domains called `{}`, whose codes \
                         cannot be told apart: rename one, or give the right one with `--table FILE`",
                        path.display(),
                        versions[0].name
                    );
                };
                own.push(fullest.clone());
            }
        }
        Ok(Domains {
            files,
            ..Domains::new(own)?
        })
    }
}

/// The first of these tables, if it gives every name that the others give. That is usual where a
/// firmware links two versions of one crate, as the newer version has only gained rows.
fn fullest(versions: &[Table]) -> Option<&Table> {
    let (first, others) = versions.split_first()?;
    let rows: HashMap<_, _> = first.codes.iter().map(|row| (row.code, row)).collect();
    let has = |row: &Row| {
        rows.get(&row.code)
            .is_some_and(|same| same.name == row.name)
    };
    let agrees = |other: &Table| {
        (first.success, first.notation) == (other.success, other.notation)
            && (&first.masks, &first.includes) == (&other.masks, &other.includes)
            && other.codes.iter().all(has)
    };
    others.iter().all(agrees).then_some(first)
}
