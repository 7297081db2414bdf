//! Collects the paths of a program's Rust source files from its debug information.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use gimli::{AttributeValue, EndianSlice, RunTimeEndian, SectionId, UnitRef};
use object::Object;

use super::{Files, section};

type Bytes<'a> = EndianSlice<'a, RunTimeEndian>;

/// The sections that say which files there are. The others need not be unpacked.
const NEEDED: [SectionId; 7] = [
    SectionId::DebugAbbrev,
    SectionId::DebugAddr,
    SectionId::DebugInfo,
    SectionId::DebugLine,
    SectionId::DebugLineStr,
    SectionId::DebugStr,
    SectionId::DebugStrOffsets,
];

/// The reader stops when it has read this many times the size of the debug information. The parts of
/// that refer to each other, so a damaged file could have one long list read again for every unit.
const MAX_REREADING: usize = 16;

/// The files that the line tables of `elf` name. There are none if it has no debug information.
pub(super) fn files(elf: &object::File<'_>) -> Result<Files> {
    let mut size = 0;
    let sections = gimli::DwarfSections::load(|id| -> Result<_> {
        let needed = NEEDED.contains(&id).then(|| section(elf, id.name()));
        let bytes = needed.transpose()?.unwrap_or_default();
        size += bytes.len();
        Ok(bytes)
    })?;
    let endian = match elf.is_little_endian() {
        true => RunTimeEndian::Little,
        false => RunTimeEndian::Big,
    };
    let mut dwarf = sections.borrow(|bytes| EndianSlice::new(bytes, endian));
    // After LTO, all units share one table of abbreviations.
    dwarf.populate_abbreviations_cache(gimli::AbbreviationsCacheStrategy::Duplicates);

    let mut found = Found {
        paths: BTreeSet::new(),
        roots: BTreeSet::new(),
        bytes_left: size.saturating_mul(MAX_REREADING),
    };
    let mut read_units = || -> Result<()> {
        let mut headers = dwarf.units();
        while let Some(header) = headers.next()? {
            found.add(dwarf.unit(header)?.unit_ref(&dwarf))?;
        }
        Ok(())
    };
    read_units().context("its debug information is damaged")?;
    Ok(Files::new(&found.paths, &found.roots))
}

struct Found {
    paths: BTreeSet<String>,
    /// The directories that cargo gave paths relative to, such as the root of the workspace.
    roots: BTreeSet<String>,
    bytes_left: usize,
}

impl Found {
    fn add(&mut self, unit: UnitRef<'_, Bytes<'_>>) -> Result<()> {
        let Some(program) = &unit.line_program else {
            return Ok(());
        };
        let header = program.header();
        self.spend(header.header_length())?;
        if !may_be_rust(unit)? {
            return Ok(());
        }

        let base = self.text(unit.comp_dir)?;
        // A crate from a registry is compiled in its own directory, but by its full path. That path
        // may look relative, as `--remap-path-prefix` can make it start with `~` or with a name.
        let name = self.text(unit.name)?;
        let is_full = is_absolute(&name) || name.starts_with(&format!("{base}/"));
        if !is_full && !base.is_empty() {
            self.roots.insert(base.trim_end_matches('/').into());
        }
        for file in header.file_names() {
            // Directory 0 is the one that the unit was compiled in, in DWARF 4 and 5 alike.
            let directory = file
                .directory(header)
                .filter(|_| file.directory_index() != 0);
            let directory = directory.map(|name| unit.attr_string(name)).transpose()?;
            let directory = self.text(directory)?;
            let name = self.text(Some(unit.attr_string(file.path_name())?))?;
            self.spend(base.len())?;
            self.paths.insert(join([&base, &directory, &name]));
        }
        Ok(())
    }

    /// Reads a part of a path, and turns each `\` into `/`, as a fault's hash does.
    fn text(&mut self, bytes: Option<Bytes<'_>>) -> Result<String> {
        let bytes = bytes.map_or(&[][..], |bytes| bytes.slice());
        self.spend(bytes.len())?;
        Ok(String::from_utf8_lossy(bytes).replace('\\', "/"))
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        ensure!(bytes <= self.bytes_left, "it repeats itself without end");
        self.bytes_left -= bytes;
        Ok(())
    }
}

/// Only Rust makes faults. A unit that `split-debuginfo` has emptied does not tell its language.
fn may_be_rust(unit: UnitRef<'_, Bytes<'_>>) -> Result<bool> {
    let root = unit.entry(unit.header.root_offset())?;
    Ok(match root.attr_value(gimli::DW_AT_language) {
        Some(AttributeValue::Language(language)) => language == gimli::DW_LANG_Rust,
        _ => true,
    })
}

/// Joins paths by the rules of both Unix and Windows, since the firmware may come from either.
fn join(parts: [&str; 3]) -> String {
    let mut path = String::new();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        if is_absolute(part) {
            path.clear();
        } else if !path.is_empty() && !path.ends_with('/') {
            path.push('/');
        }
        path.push_str(part);
    }
    path
}

fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/', ..] | [_, b':', b'/', ..])
}
