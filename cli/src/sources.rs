//! `--table` and `--elf`, the arguments that add to what the catalog knows.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueHint;
use retcode_cli::{domains::Domains, notes::KEEP_DEBUG_INFO};
use retcode_decoder::{Decoder, ElfError, Table, TableError};

use crate::{input::read_whole, output::note};

const MAX_TABLE_MIB: u64 = 16;
const MAX_ELF_MIB: u64 = 1024;

// A doc comment here would replace the help of each subcommand.
#[derive(clap::Args, Debug)]
pub struct Sources {
    /// Add the domain in this JSON file, or replace the one of its name (repeatable)
    #[arg(long = "table", value_name = "FILE", value_hint = ValueHint::FilePath)]
    tables: Vec<PathBuf>,
    /// Take a firmware's domains, files and lines from its ELF file, or from each one in a folder
    /// (repeatable)
    #[arg(long = "elf", value_name = "FIRMWARE", value_hint = ValueHint::AnyPath)]
    elves: Vec<PathBuf>,
}

impl Sources {
    pub fn load(&self) -> Result<Domains> {
        let (mut decoder, tables) = (Decoder::new(), self.read_tables()?);
        // A table can settle which of a firmware's domains is meant, or it can include one of them.
        let waits = match decoder.add_tables(tables.clone()) {
            Err(TableError::UnknownInclude { .. }) => true,
            added => added.map(|()| false)?,
        };
        for path in &self.elves {
            match path.is_dir() {
                true => add_folder(&mut decoder, path)?,
                false => add_elf(&mut decoder, path)
                    .with_context(|| format!("cannot read the firmware {}", path.display()))?,
            }
        }
        if waits {
            decoder.add_tables(tables).map_err(|error| match error {
                TableError::UnknownInclude { .. } => {
                    anyhow!("{error}: add its table with `--table FILE`")
                }
                _ => error.into(),
            })?;
        }
        Ok(Domains::new(decoder))
    }

    fn read_tables(&self) -> Result<Vec<Table>> {
        let (mut tables, mut origins) = (Vec::<Table>::new(), HashMap::new());
        for path in &self.tables {
            let read = || {
                let bytes = read_whole(path, MAX_TABLE_MIB, "a table")?;
                ensure!(
                    !bytes.starts_with(b"\x7fELF"),
                    "it is an ELF file: give it with `--elf`"
                );
                Ok(Table::from_json(&bytes)?)
            };
            let table =
                read().with_context(|| format!("cannot read the table {}", path.display()))?;
            let (index, first) = *origins
                .entry(table.name.clone())
                .or_insert((tables.len(), path));
            ensure!(
                tables.get(index).is_none_or(|earlier| *earlier == table),
                "{} and {} hold different tables for `{}`: give only one",
                first.display(),
                path.display(),
                table.name
            );
            tables.push(table);
        }
        Ok(tables)
    }
}

fn add_folder(decoder: &mut Decoder, folder: &Path) -> Result<()> {
    let shown = folder.display();
    let list = || {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<Vec<_>>>()
    };
    let mut paths = list().with_context(|| format!("cannot read the folder {shown}"))?;
    paths.sort();
    let mut has_firmware = false;
    for path in paths {
        // A pipe or a device might never end.
        let added = match path.is_file() {
            true => add_elf(decoder, &path),
            false => Err(anyhow!("it is not a file")),
        };
        match added {
            Ok(()) => has_firmware = true,
            Err(error) => note(&format!("skipped {}: {error:#}", path.display())),
        }
    }
    ensure!(
        has_firmware,
        "the folder {shown} holds no firmware's ELF file"
    );
    Ok(())
}

fn add_elf(decoder: &mut Decoder, path: &Path) -> Result<()> {
    let bytes = read_whole(path, MAX_ELF_MIB, "an ELF file")?;
    decoder.add_elf(&bytes).map_err(|error| {
        let advice = match &error {
            ElfError::NotElf => {
                "give the program that cargo built, and not a .bin, .hex or .uf2 image made from it"
            }
            ElfError::ObjectFile => "give the linked program",
            ElfError::CoreFile => {
                "`retcode history` takes that as its dump, so give the linked program here"
            }
            ElfError::Stripped | ElfError::NoRust => KEEP_DEBUG_INFO,
            ElfError::Table(TableError::Namesakes(_)) => {
                "rename one, or give the right one with `--table FILE`"
            }
            ElfError::Table(TableError::UnknownInclude { .. }) => {
                "add its table with `--table FILE`"
            }
            _ => return error.into(),
        };
        anyhow!("{:#}: {advice}", anyhow!(error))
    })
}
