//! From `core_cm33.h` of ARM-software/CMSIS_6, commit 0ad3936, in the order of the bits.

catalog_domain! {
    name: "cortex-m",
    // A HardFault can leave the register at 0. It has reserved bits, so it never holds this value.
    success: 0xffff_ffff,
    masks: [
        0x1, 0x2, 0x8, 0x10, 0x20, 0x80,
        0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x8000,
        0x1_0000, 0x2_0000, 0x4_0000, 0x8_0000, 0x10_0000, 0x100_0000, 0x200_0000,
    ],
    notation: Hex,
    version: "0ad3936",

    /// The flags of the Configurable Fault Status Register (CFSR) of an Arm Cortex-M core, which
    /// say why it took a fault.
    ///
    /// - Every value is an error, even 0, because the register is read after a fault.
    /// - Several flags can be set at once. `==` is exact, so ask with `is`.
    /// - A flag stays set until it is written with 1, or until a reset.
    /// - The Cortex-M0, M0+, M1 and M23 have no such register. Use 0 there.
    #[non_exhaustive]
    pub enum CortexM {
        /// the core has no such register, or the cause has no flag, such as a breakpoint with no debugger
        NoFlag = 0x0 => NO_FLAG: Fatal,
        /// the core tried to run code from memory that may not be executed
        Iaccviol = 0x1 => IACCVIOL: Fatal,
        /// the memory protection unit refused a load or a store
        Daccviol = 0x2 => DACCVIOL: Fatal,
        /// the memory protection unit refused to let registers be restored after an exception
        Munstkerr = 0x8 => MUNSTKERR: Fatal,
        /// the memory protection unit refused to let registers be saved, often after a stack overflow
        Mstkerr = 0x10 => MSTKERR: Fatal,
        /// the memory protection unit refused the deferred saving of floating-point registers
        Mlsperr = 0x20 => MLSPERR: Fatal,
        /// the register MMFAR held the address that was refused
        Mmarvalid = 0x80 => MMARVALID: Fatal,
        /// the bus failed to deliver an instruction
        Ibuserr = 0x100 => IBUSERR: Fatal,
        /// a load or a store failed on the bus, at the instruction that the saved PC points to
        Preciserr = 0x200 => PRECISERR: Fatal,
        /// an access failed on the bus some time before the instruction that the saved PC points to
        Impreciserr = 0x400 => IMPRECISERR: Fatal,
        /// the bus failed while registers were restored after an exception
        Unstkerr = 0x800 => UNSTKERR: Fatal,
        /// the bus failed while registers were saved for an exception, often after a stack overflow
        Stkerr = 0x1000 => STKERR: Fatal,
        /// the bus failed during the deferred saving of floating-point registers
        Lsperr = 0x2000 => LSPERR: Fatal,
        /// the register BFAR held the address at which the bus failed
        Bfarvalid = 0x8000 => BFARVALID: Fatal,
        /// the core met an instruction that it does not know, or a deliberate trap such as udf
        Undefinstr = 0x1_0000 => UNDEFINSTR: Fatal,
        /// the core left Thumb state, as after a call through a null pointer or to an even address
        Invstate = 0x2_0000 => INVSTATE: Fatal,
        /// the return from an exception failed its checks, as it does when the stack is damaged
        Invpc = 0x4_0000 => INVPC: Fatal,
        /// an instruction needs the floating-point unit or another coprocessor that is off or absent
        Nocp = 0x8_0000 => NOCP: Fatal,
        /// the stack pointer went below its limit register
        Stkof = 0x10_0000 => STKOF: Fatal,
        /// a load or a store used an address that is not a multiple of the size that it needs
        Unaligned = 0x100_0000 => UNALIGNED: Fatal,
        /// an integer was divided by zero while the trap for that was on
        Divbyzero = 0x200_0000 => DIVBYZERO: Fatal,
    }
}
