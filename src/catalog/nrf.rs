//! From `nrf_error.h` of Nordic's SoftDevice S140 7.0.1, as held in embassy-rs/nrf-softdevice,
//! commit af1b3fb.

catalog_domain! {
    name: "nrf",
    success: 0,
    version: "7.0.1",

    /// The global status codes of Nordic's SoftDevice (`uint32_t`).
    ///
    /// - The SoftDevice also returns codes from 0x1000 (its manager), 0x2000 (SoC) and 0x3000
    ///   (BLE). Other headers declare those, and they are unlisted here.
    /// - `NRF_ERROR_RESOURCES` often means only that a transmit queue is full for now.
    /// - `NRF_ERROR_DATA_SIZE` is either a wrong size or an output buffer that is too small, as in
    ///   `sd_ble_evt_get`. Its kind is `InvalidArgument` in both cases.
    /// - The master boot record's compare command answers `NRF_ERROR_NULL` for blocks that differ.
    #[non_exhaustive]
    pub enum Nrf {
        /// the call did what was asked
        Success = 0 => NRF_SUCCESS: Success,
        /// nothing handles this supervisor call
        SvcHandlerMissing = 1 => NRF_ERROR_SVC_HANDLER_MISSING: Unsupported,
        /// the SoftDevice must be enabled before this call
        SoftdeviceNotEnabled = 2 => NRF_ERROR_SOFTDEVICE_NOT_ENABLED: InvalidState,
        /// the SoftDevice or the master boot record failed within itself
        Internal = 3 => NRF_ERROR_INTERNAL: Internal,
        /// the memory given to the SoftDevice, or a table in it, has no room for this
        NoMem = 4 => NRF_ERROR_NO_MEM: OutOfMemory,
        /// the item asked for does not exist
        NotFound = 5 => NRF_ERROR_NOT_FOUND: NotFound,
        /// this SoftDevice does not offer the operation or option
        NotSupported = 6 => NRF_ERROR_NOT_SUPPORTED: Unsupported,
        /// an argument has a value that the call does not accept
        InvalidParam = 7 => NRF_ERROR_INVALID_PARAM: InvalidArgument,
        /// the call is not allowed in the present state
        InvalidState = 8 => NRF_ERROR_INVALID_STATE: InvalidState,
        /// a length is outside the range that the call accepts
        InvalidLength = 9 => NRF_ERROR_INVALID_LENGTH: InvalidArgument,
        /// the flags, such as those for advertising, are not a valid combination
        InvalidFlags = 10 => NRF_ERROR_INVALID_FLAGS: InvalidArgument,
        /// the data, such as advertising data or saved system attributes, is malformed
        InvalidData = 11 => NRF_ERROR_INVALID_DATA: Corrupt,
        /// the data has a size that is not allowed, or does not fit the caller's buffer
        DataSize = 12 => NRF_ERROR_DATA_SIZE: InvalidArgument,
        /// a procedure ran out of time; for GATT or SMP, no other can run until a new connection
        Timeout = 13 => NRF_ERROR_TIMEOUT: TimedOut,
        /// a pointer that the call needs is null
        Null = 14 => NRF_ERROR_NULL: InvalidArgument,
        /// the application may not do this, such as writing flash outside its own area
        Forbidden = 15 => NRF_ERROR_FORBIDDEN: PermissionDenied,
        /// a pointer or address is not one that the call can use
        InvalidAddr = 16 => NRF_ERROR_INVALID_ADDR: InvalidArgument,
        /// an earlier procedure is still running; handle the pending events and try again
        Busy = 17 => NRF_ERROR_BUSY: Busy,
        /// the limit on connections is reached, or the configured number is not possible
        ConnCount = 18 => NRF_ERROR_CONN_COUNT: Exhausted,
        /// a transmit queue is full, or role slots, channels or radio time have run out
        Resources = 19 => NRF_ERROR_RESOURCES: Exhausted,
    }
}
