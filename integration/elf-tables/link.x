/* Like a runtime's script, this one knows nothing of the section `.retcode`. */
MEMORY
{
  FLASH : ORIGIN = 0x08000000, LENGTH = 256K
}

ENTRY(_start);

SECTIONS
{
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.*) } > FLASH
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
