//! From `causes.csv` of riscv/riscv-opcodes, commit c1d9bdf, with the names of its `encoding.h`.

catalog_domain! {
    name: "riscv",
    // 0 is an exception like any other. This value would be an interrupt that no core has.
    success: 0xffff_ffff,
    // The cause and the interrupt bit. A core with a CLIC keeps its earlier state in the other bits.
    masks: [0x8000_0fff],
    notation: Hex,
    version: "c1d9bdf",

    /// The exceptions of a RISC-V core, as its register `mcause` or `scause` gives them.
    ///
    /// - Every value is an error, even 0, because the register is read after a trap.
    /// - An interrupt has bit 31 set. It has no row, since chips number their interrupts differently.
    ///   On a 64-bit core, move bit 63 there.
    /// - A core with a CLIC sets further bits, so ask with `is`.
    #[non_exhaustive]
    pub enum RiscV {
        /// a jump or a branch aimed at an address where no instruction may start
        MisalignedFetch = 0 => CAUSE_MISALIGNED_FETCH: Fatal,
        /// the core tried to run code from memory that is absent or may not be executed
        FetchAccess = 1 => CAUSE_FETCH_ACCESS: Fatal,
        /// the core met an instruction that it does not know or may not run, or a deliberate unimp
        IllegalInstruction = 2 => CAUSE_ILLEGAL_INSTRUCTION: Fatal,
        /// the core ran an ebreak, or a debug trigger fired
        Breakpoint = 3 => CAUSE_BREAKPOINT: Fatal,
        /// a read used an address that is not a multiple of its size
        MisalignedLoad = 4 => CAUSE_MISALIGNED_LOAD: Fatal,
        /// a read aimed at memory that is absent or protected
        LoadAccess = 5 => CAUSE_LOAD_ACCESS: Fatal,
        /// a write or an atomic operation used an address that is not a multiple of its size
        MisalignedStore = 6 => CAUSE_MISALIGNED_STORE: Fatal,
        /// a write or an atomic operation aimed at memory that is absent or protected
        StoreAccess = 7 => CAUSE_STORE_ACCESS: Fatal,
        /// code in user mode called its environment
        UserEcall = 8 => CAUSE_USER_ECALL: Fatal,
        /// code in supervisor mode called its environment
        SupervisorEcall = 9 => CAUSE_SUPERVISOR_ECALL: Fatal,
        /// a guest's supervisor called its hypervisor
        VirtualSupervisorEcall = 10 => CAUSE_VIRTUAL_SUPERVISOR_ECALL: Fatal,
        /// code in machine mode called its environment
        MachineEcall = 11 => CAUSE_MACHINE_ECALL: Fatal,
        /// the page tables do not let code run from that address
        FetchPageFault = 12 => CAUSE_FETCH_PAGE_FAULT: Fatal,
        /// the page tables do not allow a read from that address
        LoadPageFault = 13 => CAUSE_LOAD_PAGE_FAULT: Fatal,
        /// the page tables do not allow a write or an atomic operation at that address
        StorePageFault = 15 => CAUSE_STORE_PAGE_FAULT: Fatal,
        /// a second trap came before the handler of the first had saved its state
        DoubleTrap = 16 => CAUSE_DOUBLE_TRAP: Fatal,
        /// a check of the control flow failed, such as that of a landing pad or the shadow stack
        SoftwareCheckFault = 18 => CAUSE_SOFTWARE_CHECK_FAULT: Fatal,
        /// the core met damaged data that it could not correct
        HardwareErrorFault = 19 => CAUSE_HARDWARE_ERROR_FAULT: Fatal,
        /// the hypervisor's page tables do not let a guest run code from that address
        FetchGuestPageFault = 20 => CAUSE_FETCH_GUEST_PAGE_FAULT: Fatal,
        /// the hypervisor's page tables do not let a guest read from that address
        LoadGuestPageFault = 21 => CAUSE_LOAD_GUEST_PAGE_FAULT: Fatal,
        /// a guest used an instruction that its hypervisor must emulate
        VirtualInstruction = 22 => CAUSE_VIRTUAL_INSTRUCTION: Fatal,
        /// the hypervisor's page tables do not let a guest write to that address
        StoreGuestPageFault = 23 => CAUSE_STORE_GUEST_PAGE_FAULT: Fatal,
    }
}
