//! From `CMSIS/Driver/Include/Driver_Common.h` of ARM-software/CMSIS_6, commit 7f62ddc8.

catalog_domain! {
    name: "cmsis-driver",
    success: 0..,
    version: "7f62ddc8",

    /// The status codes that all of Arm's CMSIS-Driver interfaces share (`int32_t`).
    ///
    /// - A positive result is a success, such as the number of items read from flash.
    /// - `ARM_DRIVER_ERROR_BUSY` is a failure: the request was refused, not queued.
    /// - Each peripheral numbers its own codes from -7 downwards, so -7 means different things
    ///   for SPI, USART, CAN and GPIO. Those codes are unlisted.
    /// - The WiFi driver's `ARM_SOCKET_*` codes reuse -1 to -16 with other meanings. Do not check
    ///   its socket functions with this domain.
    #[non_exhaustive]
    pub enum CmsisDriver {
        /// the call worked; for a send, receive or transfer, it has only been started
        Ok = 0 => ARM_DRIVER_OK: Success,
        /// the driver failed and gives no reason
        Error = -1 => ARM_DRIVER_ERROR: Other,
        /// the request was refused because it conflicts with an operation still running
        Busy = -2 => ARM_DRIVER_ERROR_BUSY: Busy,
        /// the peripheral did not respond within the time allowed
        Timeout = -3 => ARM_DRIVER_ERROR_TIMEOUT: TimedOut,
        /// the driver does not offer this operation or control code
        Unsupported = -4 => ARM_DRIVER_ERROR_UNSUPPORTED: Unsupported,
        /// an argument has a value that the driver does not accept
        Parameter = -5 => ARM_DRIVER_ERROR_PARAMETER: InvalidArgument,
        /// the base below which each kind of peripheral numbers its own errors
        Specific = -6 => ARM_DRIVER_ERROR_SPECIFIC: Other,
    }
}
