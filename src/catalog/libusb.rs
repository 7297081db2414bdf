//! From `libusb.h` of libusb 1.0.30.

catalog_domain! {
    name: "libusb",
    success: 0..,
    version: "1.0.30",

    /// Status codes of libusb 1.0 (`enum libusb_error`, returned as `int` or `ssize_t`).
    ///
    /// - A positive result is a success: a count of bytes or devices, or 1 for "yes".
    /// - After `LIBUSB_ERROR_TIMEOUT` from a bulk or interrupt transfer, some of the data may have
    ///   moved. Read `transferred`.
    /// - `LIBUSB_ERROR_PIPE` is a USB stall. The device is still connected.
    /// - An asynchronous transfer ends with a `libusb_transfer_status`. That is another type, and
    ///   its failures are positive, so here they would pass as counts.
    #[non_exhaustive]
    pub enum Libusb {
        /// the call did what was asked
        Success = 0 => LIBUSB_SUCCESS: Success,
        /// the transfer failed on the bus or in the system's driver
        Io = -1 => LIBUSB_ERROR_IO: Io,
        /// an argument has a value that the call does not accept
        InvalidParam = -2 => LIBUSB_ERROR_INVALID_PARAM: InvalidArgument,
        /// this user may not open the device; on Linux a udev rule grants that
        Access = -3 => LIBUSB_ERROR_ACCESS: PermissionDenied,
        /// the device has been unplugged, or has dropped off the bus
        NoDevice = -4 => LIBUSB_ERROR_NO_DEVICE: NoDevice,
        /// there is no such interface, endpoint or setting, or it has not been claimed
        NotFound = -5 => LIBUSB_ERROR_NOT_FOUND: NotFound,
        /// another program or a kernel driver holds the interface, or it is in use
        Busy = -6 => LIBUSB_ERROR_BUSY: Busy,
        /// the transfer did not finish in the time allowed
        Timeout = -7 => LIBUSB_ERROR_TIMEOUT: TimedOut,
        /// the device sent more than the buffer holds; use a multiple of the packet size
        Overflow = -8 => LIBUSB_ERROR_OVERFLOW: BufferTooSmall,
        /// the endpoint has stalled, or the device refused the control request
        Pipe = -9 => LIBUSB_ERROR_PIPE: Io,
        /// a signal or a wake-up ended the wait early
        Interrupted = -10 => LIBUSB_ERROR_INTERRUPTED: Interrupted,
        /// the library or the kernel could not allocate what the call needs
        NoMem = -11 => LIBUSB_ERROR_NO_MEM: OutOfMemory,
        /// this system, or the driver bound to the device, cannot do that
        NotSupported = -12 => LIBUSB_ERROR_NOT_SUPPORTED: Unsupported,
        /// the call failed for a reason that has no code of its own
        Other = -99 => LIBUSB_ERROR_OTHER: Other,
    }
}
