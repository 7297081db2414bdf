//! From `spi::ErrorKind` of embedded-hal 1.0.0. The numbers are stored in faults, so they never change.

catalog_domain! {
    name: "embedded-hal-spi",
    success: 0,
    version: "1.0.0",

    /// The variants of embedded-hal's `spi::ErrorKind`, under numbers that retcode gave them.
    ///
    /// This feature brings only the table. With the feature `embedded-hal-1`, an `ErrorKind`
    /// converts to an error of this domain, and `here()` takes it.
    #[non_exhaustive]
    pub enum EmbeddedHalSpi {
        /// the driver failed for a reason that this table has no row for
        Other = 1 => SPI_OTHER: Other,
        /// a word was lost because the one before it had not been read
        Overrun = 2 => SPI_OVERRUN: Io,
        /// another controller drove the select line
        ModeFault = 3 => SPI_MODE_FAULT: Busy,
        /// what arrived does not fit the way that the peripheral is set up
        FrameFormat = 4 => SPI_FRAME_FORMAT: Corrupt,
        /// the pin that selects the device could not be set or released
        ChipSelectFault = 5 => SPI_CHIP_SELECT_FAULT: Io,
    }
}
