//! The logger, and domains of the shapes that the catalog lacks.

#![no_std]

use defmt_semihosting as _;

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
