/* QEMU's virt board has only RAM. It is split to the sizes of the Arm boards. */
MEMORY
{
  FLASH  : ORIGIN = 0x80000000, LENGTH = 256K
  FAULTS : ORIGIN = 0x80040000, LENGTH = 512
  RAM    : ORIGIN = 0x80040200, LENGTH = 16K - 512
}

/* The history of faults has a region of its own, so that its address is the same in every build. */
SECTIONS
{
  .faults (NOLOAD) : { *(.uninit.faults) } > FAULTS
}

REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
