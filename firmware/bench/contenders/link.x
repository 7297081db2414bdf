ENTRY(start)

MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 64K
}

SECTIONS {
  /* Only a program for the emulator has a vector table. */
  .vectors : { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.*) } > FLASH
  .data : { *(.data .data.*) } > RAM AT > FLASH
  .bss : { *(.bss .bss.*) } > RAM
  .uninit (NOLOAD) : { *(.uninit.*) } > RAM
  /* Nothing unwinds, so cortex-m-rt drops these too. */
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.*) }
}

/* This stands for the C library, whose code is the same for all contenders and is not counted. */
PROVIDE(c_call = 0x30001);

/* `mbedtls_strerror` calls these. Most firmware links them anyway, so they are not counted. */
PROVIDE(memset = 0x30011);
PROVIDE(snprintf = 0x30021);
PROVIDE(strlen = 0x30031);
