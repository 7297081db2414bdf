//! The logger, and a small domain of each shape that defmt treats in its own way.

#![no_std]

use defmt_semihosting as _;
use retcode::catalog::Littlefs;

include!(concat!(env!("OUT_DIR"), "/large.rs"));

retcode::domain! {
    name: "single",
    success: 1,
    notation: SignedHex,

    /// One row, for which defmt sends no discriminant.
    pub enum Single {
        Only = -0x3e00 => SINGLE_ERR_ONLY: Io,
    }
}

retcode::domain! {
    name: "gated",
    success: 0,

    /// Rows with `cfg`, and no other attribute.
    pub enum Gated {
        #[cfg(not(target_os = "none"))]
        Off = 1 => GATED_ERR_OFF: Other,
        /// the row that is compiled
        #[cfg(target_os = "none")]
        On = 2 => GATED_ERR_ON: Other,
        Plain = 3 => GATED_ERR_PLAIN: Other,
    }
}

retcode::domain! {
    name: "marked",
    success: 0,
    notation: Hex,

    /// Rows with other attributes, which `domain!` logs in another way.
    pub enum Marked {
        Ok = 0 => MARKED_OK: Success,
        /// the row that was replaced
        #[deprecated = "use `New`"]
        Old = 1 => MARKED_ERR_OLD: Other,
        #[cfg(not(target_os = "none"))]
        #[doc(hidden)]
        Off = 2 => MARKED_ERR_OFF: Other,
        #[cfg(target_os = "none")]
        New = 0x8010_0001_u32 => MARKED_ERR_NEW | MARKED_ENEW: Busy,
    }
}

retcode::domain! {
    name: "flags",
    success: 0,
    notation: Hex,
    masks: [0x1, 0x2, 0x4],

    /// Bits that combine. The mask `0x2` has no row.
    pub enum Flags {
        Bus = 0x1 => FLAG_BUS: Io,
        Ack = 0x4 => FLAG_ACK: NoDevice,
    }
}

retcode::domain! {
    name: "sum",
    success: 0,
    notation: SignedHex,
    masks: [-0x7f80, -0x7f],

    /// Negative codes that are added together.
    pub enum Sum {
        High = -0x2180 => SUM_HIGH: Corrupt,
        Low = -0x60 => SUM_LOW: Corrupt,
    }
}

retcode::domain! {
    name: "stack",
    success: 0,
    includes: [Littlefs, Marked at 0x100, Flags at 0x200],

    /// Other domains' rows beside one of its own. Those domains intern their names in both ways.
    pub enum Stack {
        Own = 17 => STACK_OWN: Other,
    }
}
