/* The linker script for retcode's feature `elf-tables` and for `build_id!`. Give it to the linker
   after the script that lays out the memory. A build that cargo does not link needs a copy.

   It adds nothing to the device's memory unless the link has `--build-id`. If your region for
   constants is called ROM, say so in your own script with `REGION_ALIAS("FLASH", ROM);`. */
SECTIONS
{
  PROVIDE(__retcode_laid_out = ABSOLUTE(.));

  .note.gnu.build-id :
  {
    PROVIDE(__retcode_note = .);
    KEEP(*(.note.gnu.build-id))
    PROVIDE(__retcode_note_end = .);
  } > FLASH

  /* INFO keeps the tables in the ELF file and out of the device's memory. */
  .retcode 0 (INFO) : { KEEP(*(.retcode)) }
}

/* Only this script defines these two symbols, so a link without it fails and shows their names.
   The ID follows a header of 16 bytes. Its checks run only in a program that uses it. */
"retcode's feature elf-tables needs -Clink-arg=-Tretcode.x in rustflags, or -Tretcode.x in a C link" = 0;
PROVIDE("retcode::build_id! needs -Clink-arg=-Tretcode.x in rustflags, or -Tretcode.x in a C link" =
  __retcode_note + 16
  + 0 * ASSERT(__retcode_note_end - __retcode_note >= 20,
    "retcode::build_id! needs -Clink-arg=--build-id in rustflags, or -Wl,--build-id in a C link")
  + 0 * ASSERT(__retcode_laid_out != 0,
    "retcode::build_id! needs -Tretcode.x to come after the script that lays out the memory"));
