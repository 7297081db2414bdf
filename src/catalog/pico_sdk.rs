//! From `pico/error.h` of raspberrypi/pico-sdk 2.2.0, commit a1438dff.

catalog_domain! {
    name: "pico-sdk",
    success: 0..,
    version: "2.2.0",
    __io_kinds: { PICO_ERROR_NO_DATA: WouldBlock },

    /// Status codes of the Raspberry Pi Pico SDK (`enum pico_error_codes`, returned as `int`).
    ///
    /// - A positive result is a success, such as a count of bytes. Boot ROM functions return these
    ///   codes too.
    /// - SDK 2.0 swapped -1 and -2. In 1.5.1 a timeout was -1 and the generic error was -2, so this
    ///   table misreads those two from a 1.x build.
    /// - An I2C address that nobody acknowledges is `PICO_ERROR_GENERIC`.
    #[non_exhaustive]
    pub enum PicoSdk {
        /// the call did what was asked
        Ok = 0 => PICO_OK | PICO_ERROR_NONE: Success,
        /// the call failed and gives no reason; on I2C, usually no device answered
        Generic = -1 => PICO_ERROR_GENERIC: Other,
        /// the operation did not finish in the time allowed
        Timeout = -2 => PICO_ERROR_TIMEOUT: TimedOut,
        /// nothing has arrived to be read yet; a later call may find something
        NoData = -3 => PICO_ERROR_NO_DATA: Busy,
        /// security rules or permissions, such as those of a flash partition, forbid this
        NotPermitted = -4 => PICO_ERROR_NOT_PERMITTED: PermissionDenied,
        /// an argument has a value that the call does not accept
        InvalidArg = -5 => PICO_ERROR_INVALID_ARG: InvalidArgument,
        /// data could not be transferred
        Io = -6 => PICO_ERROR_IO: Io,
        /// the credentials, such as a Wi-Fi password, were rejected
        Badauth = -7 => PICO_ERROR_BADAUTH: PermissionDenied,
        /// no connection could be made, for a reason other than the credentials
        ConnectFailed = -8 => PICO_ERROR_CONNECT_FAILED: Disconnected,
        /// something that the call had to claim, such as PIO program space, has run out
        InsufficientResources = -9 => PICO_ERROR_INSUFFICIENT_RESOURCES: Exhausted,
        /// the address is out of range, or closed to the caller
        InvalidAddress = -10 => PICO_ERROR_INVALID_ADDRESS: InvalidArgument,
        /// the address is not on the boundary that the call needs, usually that of a word
        BadAlignment = -11 => PICO_ERROR_BAD_ALIGNMENT: InvalidArgument,
        /// what has or has not happened so far rules the request out for now
        InvalidState = -12 => PICO_ERROR_INVALID_STATE: InvalidState,
        /// the caller's buffer has no room for the result or for the function's work area
        BufferTooSmall = -13 => PICO_ERROR_BUFFER_TOO_SMALL: BufferTooSmall,
        /// some other function has to run before this one
        PreconditionNotMet = -14 => PICO_ERROR_PRECONDITION_NOT_MET: InvalidState,
        /// a cached copy no longer matches the data that it was taken from
        ModifiedData = -15 => PICO_ERROR_MODIFIED_DATA: Corrupt,
        /// the contents of a data structure did not pass their checks
        InvalidData = -16 => PICO_ERROR_INVALID_DATA: Corrupt,
        /// the item asked or searched for is not there
        NotFound = -17 => PICO_ERROR_NOT_FOUND: NotFound,
        /// earlier writes rule this one out, as when it would clear a bit of OTP memory
        UnsupportedModification = -18 => PICO_ERROR_UNSUPPORTED_MODIFICATION: InvalidState,
        /// the caller must take a lock before this call
        LockRequired = -19 => PICO_ERROR_LOCK_REQUIRED: InvalidState,
        /// the versions do not go together, as with a PIO program too new for the chip
        VersionMismatch = -20 => PICO_ERROR_VERSION_MISMATCH: Unsupported,
        /// something that the call needs is taken at the moment
        ResourceInUse = -21 => PICO_ERROR_RESOURCE_IN_USE: Busy,
    }
}
