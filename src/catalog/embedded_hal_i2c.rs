//! From `i2c::ErrorKind` of embedded-hal 1.0.0. The numbers are stored in faults, so they never change.

catalog_domain! {
    name: "embedded-hal-i2c",
    success: 0,
    version: "1.0.0",

    /// The variants of embedded-hal's `i2c::ErrorKind`, under numbers that retcode gave them.
    ///
    /// This feature brings only the table. With the feature `embedded-hal-1`, an `ErrorKind`
    /// converts to an error of this domain, and `here()` takes it.
    #[non_exhaustive]
    pub enum EmbeddedHalI2c {
        /// the driver failed for a reason that this table has no row for
        Other = 1 => I2C_OTHER: Other,
        /// a start or stop condition appeared out of place, or the lines misbehaved otherwise
        Bus = 2 => I2C_BUS: Io,
        /// another controller won the bus, or noise made it look so
        ArbitrationLoss = 3 => I2C_ARBITRATION_LOSS: Busy,
        /// no device answered to the address: it is absent, unpowered or busy
        NoAcknowledgeAddress = 4 => I2C_NO_ACKNOWLEDGE_ADDRESS: NoDevice,
        /// the device answered to its address, and then refused a byte
        NoAcknowledgeData = 5 => I2C_NO_ACKNOWLEDGE_DATA: Io,
        /// the address or a byte was not acknowledged, and the driver cannot tell which
        NoAcknowledgeUnknown = 6 => I2C_NO_ACKNOWLEDGE_UNKNOWN: Io,
        /// a byte was lost because the one before it had not been read
        Overrun = 7 => I2C_OVERRUN: Io,
    }
}
