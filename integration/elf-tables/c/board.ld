/* Like a vendor's script, this one knows nothing of retcode. The program has no `.data`. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset);

SECTIONS
{
  .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .bss : { bss_start = .; *(.bss .bss.*) bss_end = .; } > RAM
  .stack (NOLOAD) : ALIGN(8) { . += 8K; stack_top = .; } > RAM
  .noinit (NOLOAD) : { *(.noinit) } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}
