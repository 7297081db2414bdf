//! The contents of an ELF file's sections.

use std::borrow::Cow;

use object::{Object, ObjectSection};

use crate::error::ElfError;

/// The contents of a section, unpacked if need be. A section that is absent is empty.
pub(super) fn read<'a>(elf: &object::File<'a>, name: &str) -> Result<Cow<'a, [u8]>, ElfError> {
    let Some(section) = elf.section_by_name(name) else {
        return Ok(Cow::default());
    };
    let packed = section.compressed_data().map_err(damaged)?;
    if packed.uncompressed_size > 1 << 30 {
        return Err(ElfError::TooLarge(name.into()));
    }
    packed.decompress().map_err(damaged)
}

pub(super) fn damaged(cause: object::Error) -> ElfError {
    ElfError::Damaged(format!("it is cut off or damaged ({cause})"))
}
