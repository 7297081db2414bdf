//! What `--elf` takes from a firmware: its own tables, and the names of its source files.

mod dwarf;
mod files;

use std::{borrow::Cow, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use object::{Object, ObjectKind, ObjectSection, elf::ELFMAG};

use crate::{input::read_whole, stored, table::Table};
pub use files::Files;

/// The most that the file may hold, and the most that one of its sections may unpack to.
const MAX_MIB: u64 = 1024;

/// The section that the feature `elf-tables` writes.
const SECTION: &str = ".retcode";

/// What the command needs of a linked program.
#[derive(Debug)]
pub struct Firmware {
    pub tables: Vec<Table>,
    pub files: Files,
}

/// Reads the file of an `--elf`.
pub fn load(path: &Path) -> Result<Firmware> {
    let firmware = read_whole(path, MAX_MIB, "an ELF file").and_then(|bytes| parse(&bytes));
    firmware.with_context(|| format!("cannot read the firmware {}", path.display()))
}

/// Reads an ELF file, which must have tables, or debug information about Rust code, or both.
pub fn parse(bytes: &[u8]) -> Result<Firmware> {
    ensure!(
        bytes.starts_with(&ELFMAG),
        "it is not an ELF file: give the program that cargo built, and not a .bin, .hex or .uf2 \
         image made from it"
    );
    let elf = object::File::parse(bytes).map_err(damaged)?;
    ensure!(
        elf.kind() != ObjectKind::Relocatable,
        "it is an object file: give the linked program"
    );
    ensure!(
        elf.kind() != ObjectKind::Core,
        "it is a core file, which `retcode history` takes as its dump: give the linked program"
    );

    let firmware = Firmware {
        tables: tables(&section(&elf, SECTION)?)?,
        files: dwarf::files(&elf)?,
    };
    if firmware.tables.is_empty() && firmware.files.is_empty() {
        let cause = match elf.section_by_name(".debug_line") {
            Some(_) => "its debug information is about no Rust code",
            None => "it is stripped, or was built without debug information",
        };
        return Err(anyhow!(
            "it has neither tables nor the names of Rust files, as {cause}: {KEEP_DEBUG_INFO}"
        ));
    }
    Ok(firmware)
}

/// Whether these bytes are a linked program. A core file is an ELF file too, but is not a program.
pub fn is_program(bytes: &[u8]) -> bool {
    let kind = object::File::parse(bytes).map(|elf| elf.kind());
    matches!(kind, Ok(ObjectKind::Executable | ObjectKind::Dynamic))
}

/// How to get an ELF file that names its source files.
pub(crate) const KEEP_DEBUG_INFO: &str = "build the firmware with `debug = \"line-tables-only\"` \
    or more in its profile, and with no `strip`; debug information costs no flash";

/// Reads the contents of the section `.retcode`: stored tables, with zero bytes between them.
pub fn tables(section: &[u8]) -> Result<Vec<Table>> {
    let pieces = section.split(|&byte| byte == 0 || byte == 2);
    let tables = pieces.filter(|piece| !piece.is_empty()).map(stored::parse);
    let numbered = tables.zip(1..).map(|(table, number)| {
        table.with_context(|| format!("cannot read table {number} of its section `{SECTION}`"))
    });
    numbered.collect()
}

/// The contents of a section, unpacked if need be. A section that is absent is empty.
fn section<'a>(elf: &object::File<'a>, name: &str) -> Result<Cow<'a, [u8]>> {
    let Some(section) = elf.section_by_name(name) else {
        return Ok(Cow::default());
    };
    let packed = section.compressed_data().map_err(damaged)?;
    ensure!(
        packed.uncompressed_size <= MAX_MIB << 20,
        "its section `{name}` unpacks to over {MAX_MIB} MiB, the limit"
    );
    packed.decompress().map_err(damaged)
}

fn damaged(cause: object::Error) -> anyhow::Error {
    anyhow!("it is cut off or damaged ({cause}): copy or build it again")
}
