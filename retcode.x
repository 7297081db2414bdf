/* The linker script of retcode's feature `elf-tables`. Link with `-Tretcode.x`.

   INFO keeps the tables in the ELF file and out of the device's memory. No code refers to them, so
   the linker would drop them without KEEP. */
SECTIONS
{
  .retcode 0 (INFO) : { KEEP(*(.retcode)) }
}

/* build.rs adds a use of this symbol to the link, so a link without this script fails and shows
   the symbol's name. */
"retcode's feature elf-tables needs -Clink-arg=-Tretcode.x in rustflags" = 1;
