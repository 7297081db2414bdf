//! A crash as a fault: a cause and an address, in place of a domain and a line.
//!
//! A crash has the domain 0, which no error has. The rest of it lies in the fields that every fault
//! has, so the code that stores, prints and sends faults needs no case for it.

use super::Fault;

/// Why the program could not go on. [`Fault::crash`] joins it to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Crash {
    /// A fault exception of a Cortex-M, with the register CFSR. Give 0 on a core that has no CFSR,
    /// such as the Cortex-M0. The address is the PC in the exception's frame.
    CortexM(u32),
    /// An exception of a RISC-V core, with the register `mcause`. The address is `mepc`.
    RiscV(u32),
    /// A panic that has no location of its own, such as defmt's. The address is the one to which
    /// the panic's handler would return.
    Panic,
    /// The caller of the function that crashed. The address is a return address, such as the LR in
    /// an exception's frame.
    Caller,
}

// The numbers of the causes are stored, so they never change.
const CORTEX_M: u8 = 1;
const RISC_V: u8 = 2;
const PANIC: u8 = 3;
const CALLER: u8 = 4;

impl Fault {
    /// A crash at an address in the program, for a fault handler to record.
    ///
    /// The host names the cause, and finds the address's file and line in the ELF file of the build
    /// that crashed. So send the history's whole entry, which tells that build.
    ///
    /// ```
    /// use retcode::{Crash, Fault, History};
    ///
    /// static FAULTS: History<16> = History::new();
    ///
    /// fn on_hard_fault(cfsr: u32, pc: u32, lr: u32) {
    ///     FAULTS.push(Fault::crash(Crash::CortexM(cfsr), pc));
    ///     FAULTS.push(Fault::crash(Crash::Caller, lr));
    /// }
    ///
    /// on_hard_fault(0x8200, 0x0800_1234, 0x0800_0f01);
    /// let fault = FAULTS.entries().next().unwrap().fault();
    /// assert_eq!((fault.code(), fault.line()), (0x8200, 0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn crash(crash: Crash, address: u32) -> Self {
        let (cause, register) = match crash {
            Crash::CortexM(cfsr) => (CORTEX_M, cfsr),
            Crash::RiscV(mcause) => (RISC_V, mcause),
            Crash::Panic => (PANIC, 0),
            Crash::Caller => (CALLER, 0),
        };
        Self::pack(register, (cause as u32) << 24, address)
    }

    /// What [`crash`](Self::crash) was given. It is `None` for an error.
    pub(super) const fn as_crash(self) -> Option<(Crash, u32)> {
        let [register, cause, address] = self.to_words();
        let crash = match (cause.to_le_bytes(), register) {
            ([0, 0, 0, CORTEX_M], cfsr) => Crash::CortexM(cfsr),
            ([0, 0, 0, RISC_V], mcause) => Crash::RiscV(mcause),
            ([0, 0, 0, PANIC], 0) => Crash::Panic,
            ([0, 0, 0, CALLER], 0) => Crash::Caller,
            _ => return None,
        };
        Some((crash, address))
    }
}
