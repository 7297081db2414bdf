/* The microbit's memory. The mps2-an386 has more, at the same addresses. */
MEMORY
{
  FLASH  : ORIGIN = 0x00000000, LENGTH = 256K
  FAULTS : ORIGIN = 0x20000000, LENGTH = 512
  RAM    : ORIGIN = 0x20000200, LENGTH = 16K - 512
}

/* The history of faults has a region of its own, so that its address is the same in every build. */
SECTIONS
{
  .faults (NOLOAD) : { *(.uninit.faults) } > FAULTS
}
