//! From `nvml.h` of the NVIDIA Management Library 13.2.51.

catalog_domain! {
    name: "nvml",
    success: 0,
    version: "13.2.51",

    /// Status codes of the NVIDIA Management Library (`nvmlReturn_t`).
    ///
    /// - `NVML_ERROR_NOT_SUPPORTED` is the normal answer for a sensor or setting that a GPU lacks.
    /// - `NVML_ERROR_INSUFFICIENT_SIZE` is the normal answer to a query with a count of 0, and the
    ///   call stores the count that it needs.
    /// - `NVML_ERROR_NOT_READY` is a failure, not pending.
    /// - `nvmlDeviceGetFieldValues` can succeed while its fields fail. Each has a code of its own.
    #[non_exhaustive]
    pub enum Nvml {
        /// the call did what was asked
        Success = 0 => NVML_SUCCESS: Success,
        /// nvmlInit has not been called, or nvmlShutdown has undone it
        Uninitialized = 1 => NVML_ERROR_UNINITIALIZED: InvalidState,
        /// a handle, an index or a pointer is wrong
        InvalidArgument = 2 => NVML_ERROR_INVALID_ARGUMENT: InvalidArgument,
        /// this GPU or driver lacks the sensor, setting or feature
        NotSupported = 3 => NVML_ERROR_NOT_SUPPORTED: Unsupported,
        /// the call needs more rights, usually those of root
        NoPermission = 4 => NVML_ERROR_NO_PERMISSION: PermissionDenied,
        /// retired: nvmlInit may now be called more than once
        AlreadyInitialized = 5 => NVML_ERROR_ALREADY_INITIALIZED: AlreadyExists,
        /// nothing matches, such as a UUID, a bus address or a process
        NotFound = 6 => NVML_ERROR_NOT_FOUND: NotFound,
        /// the result does not fit the caller's buffer or array
        InsufficientSize = 7 => NVML_ERROR_INSUFFICIENT_SIZE: BufferTooSmall,
        /// the card is not getting power through its extra connectors
        InsufficientPower = 8 => NVML_ERROR_INSUFFICIENT_POWER: NoDevice,
        /// NVIDIA's kernel module is not running
        DriverNotLoaded = 9 => NVML_ERROR_DRIVER_NOT_LOADED: NoDevice,
        /// no event came within the time allowed
        Timeout = 10 => NVML_ERROR_TIMEOUT: TimedOut,
        /// the driver is not receiving the GPU's interrupts properly
        IrqIssue = 11 => NVML_ERROR_IRQ_ISSUE: NoDevice,
        /// the NVML that comes with the driver is not installed, or would not load
        LibraryNotFound = 12 => NVML_ERROR_LIBRARY_NOT_FOUND: NoDevice,
        /// the installed NVML is too old to have this call
        FunctionNotFound = 13 => NVML_ERROR_FUNCTION_NOT_FOUND: Unsupported,
        /// the card's stored configuration and error records are damaged
        CorruptedInforom = 14 => NVML_ERROR_CORRUPTED_INFOROM: Corrupt,
        /// the card no longer answers, as when it has dropped off PCIe
        GpuIsLost = 15 => NVML_ERROR_GPU_IS_LOST: Fatal,
        /// the card will do no more work until it has been reset
        ResetRequired = 16 => NVML_ERROR_RESET_REQUIRED: Fatal,
        /// the system keeps this process from the GPU's device, as a container may
        OperatingSystem = 17 => NVML_ERROR_OPERATING_SYSTEM: PermissionDenied,
        /// the library and the kernel module differ, as after an update with no restart
        LibRmVersionMismatch = 18 => NVML_ERROR_LIB_RM_VERSION_MISMATCH: NoDevice,
        /// a process that is using the GPU is in the way
        InUse = 19 => NVML_ERROR_IN_USE: Busy,
        /// the library or the driver could not allocate what the call needs
        Memory = 20 => NVML_ERROR_MEMORY: OutOfMemory,
        /// nothing has been recorded that could be reported
        NoData = 21 => NVML_ERROR_NO_DATA: NotFound,
        /// this virtual GPU feature does not work while error correction is on
        VgpuEccNotSupported = 22 => NVML_ERROR_VGPU_ECC_NOT_SUPPORTED: Unsupported,
        /// something other than memory is used up, such as room for a MIG instance
        InsufficientResources = 23 => NVML_ERROR_INSUFFICIENT_RESOURCES: Exhausted,
        /// the GPU cannot run at that clock rate
        FreqNotSupported = 24 => NVML_ERROR_FREQ_NOT_SUPPORTED: Unsupported,
        /// the library does not know the version field of a structure
        ArgumentVersionMismatch = 25 => NVML_ERROR_ARGUMENT_VERSION_MISMATCH: Unsupported,
        /// this driver has withdrawn the feature
        Deprecated = 26 => NVML_ERROR_DEPRECATED: Unsupported,
        /// the driver or the GPU cannot serve the request yet
        NotReady = 27 => NVML_ERROR_NOT_READY: Busy,
        /// the driver sees no NVIDIA card
        GpuNotFound = 28 => NVML_ERROR_GPU_NOT_FOUND: NoDevice,
        /// the GPU or another object is not in a condition that allows the call
        InvalidState = 29 => NVML_ERROR_INVALID_STATE: InvalidState,
        /// this GPU cannot be reset in that way
        ResetTypeNotSupported = 30 => NVML_ERROR_RESET_TYPE_NOT_SUPPORTED: Unsupported,
        /// the driver failed for a reason that has no code of its own
        Unknown = 999 => NVML_ERROR_UNKNOWN: Other,
    }
}
