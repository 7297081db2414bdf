//! From `include/ze_api.h` of oneapi-src/level-zero, specification 1.17.24, commit d3b3efb.

catalog_domain! {
    name: "level-zero",
    success: 0,
    notation: Hex,
    version: "1.17.24",
    __io_kinds: {
        ZE_RESULT_EXP_RTAS_BUILD_DEFERRED: InProgress,
        ZE_RESULT_EXT_RTAS_BUILD_DEFERRED: InProgress,
    },

    /// Status codes of oneAPI Level Zero (`ze_result_t`), its Sysman and Tools APIs included.
    ///
    /// - Failures are positive, from 0x70000001 to 0x7ffffffe.
    /// - Besides `ZE_RESULT_NOT_READY`, six codes in the midst of the failures are not failures:
    ///   the two `WARNING`, the two `DEFERRED` and the two `QUERY` codes.
    /// - A yes-or-no query answers with `ZE_RESULT_QUERY_TRUE` or `ZE_RESULT_QUERY_FALSE`. Both are
    ///   `Err` until the caller accepts them.
    /// - The two `RETRY` codes are failures: the build needs a larger buffer before it is repeated.
    /// - The ray tracing codes exist twice, with different values: `EXP` for the experimental
    ///   functions and `EXT` for the extension.
    #[non_exhaustive]
    pub enum LevelZero {
        /// the call did what was asked
        Success = 0 => ZE_RESULT_SUCCESS: Success,
        /// the event, fence or other awaited object has not been signaled yet
        NotReady = 1 => ZE_RESULT_NOT_READY: Pending,
        /// the driver can no longer use this GPU, so all that was created on it is void
        DeviceLost = 0x70000001 => ZE_RESULT_ERROR_DEVICE_LOST: Fatal,
        /// the driver could not get the memory it needs on the host
        OutOfHostMemory = 0x70000002 => ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY: OutOfMemory,
        /// the device could not provide the memory that the call needs
        OutOfDeviceMemory = 0x70000003 => ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY: OutOfMemory,
        /// the module did not build; its build log says why
        ModuleBuildFailure = 0x70000004 => ZE_RESULT_ERROR_MODULE_BUILD_FAILURE: Compile,
        /// the modules could not be linked together; the log says why
        ModuleLinkFailure = 0x70000005 => ZE_RESULT_ERROR_MODULE_LINK_FAILURE: Compile,
        /// the device cannot go on until it has been reset
        DeviceRequiresReset = 0x70000006 => ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET: Fatal,
        /// the device cannot serve the call while it is saving power
        DeviceInLowPowerState = 0x70000007
            => ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE: InvalidState,
        /// the fabric has no vertex that stands for this device
        ExpErrorDeviceIsNotVertex = 0x7ff00001
            => ZE_RESULT_EXP_ERROR_DEVICE_IS_NOT_VERTEX: NotFound,
        /// no device stands behind this fabric vertex
        ExpErrorVertexIsNotDevice = 0x7ff00002
            => ZE_RESULT_EXP_ERROR_VERTEX_IS_NOT_DEVICE: NotFound,
        /// the device or subdevice behind this fabric vertex is not a local one
        ExpErrorRemoteDevice = 0x7ff00003 => ZE_RESULT_EXP_ERROR_REMOTE_DEVICE: NoDevice,
        /// the things compared, such as two acceleration structure formats, do not go together
        ExpErrorOperandsIncompatible = 0x7ff00004
            => ZE_RESULT_EXP_ERROR_OPERANDS_INCOMPATIBLE: Unsupported,
        /// the ray tracing acceleration structure outgrew its buffer; build it in a larger one
        ExpRtasBuildRetry = 0x7ff00005 => ZE_RESULT_EXP_RTAS_BUILD_RETRY: BufferTooSmall,
        /// the acceleration structure will be built when the parallel operation is joined
        ExpRtasBuildDeferred = 0x7ff00006 => ZE_RESULT_EXP_RTAS_BUILD_DEFERRED: Pending,
        /// the caller's privileges are too low for this management call
        InsufficientPermissions = 0x70010000
            => ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS: PermissionDenied,
        /// the resource is held by someone else and cannot be shared, or has been removed
        NotAvailable = 0x70010001 => ZE_RESULT_ERROR_NOT_AVAILABLE: Busy,
        /// something outside the driver that the call relies on is absent or unusable
        DependencyUnavailable = 0x70020000 => ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE: Unsupported,
        /// the data was read, but some samples may have been lost
        WarningDroppedData = 0x70020001 => ZE_RESULT_WARNING_DROPPED_DATA: Warning,
        /// the driver has not been set up, or the loader found none that would start
        Uninitialized = 0x78000001 => ZE_RESULT_ERROR_UNINITIALIZED: InvalidState,
        /// the driver does not implement the version that was asked for
        UnsupportedVersion = 0x78000002 => ZE_RESULT_ERROR_UNSUPPORTED_VERSION: Unsupported,
        /// the driver or device does not offer what was asked for
        UnsupportedFeature = 0x78000003 => ZE_RESULT_ERROR_UNSUPPORTED_FEATURE: Unsupported,
        /// an argument is wrong in a way that has no code of its own
        InvalidArgument = 0x78000004 => ZE_RESULT_ERROR_INVALID_ARGUMENT: InvalidArgument,
        /// a handle is null or otherwise unusable
        InvalidNullHandle = 0x78000005 => ZE_RESULT_ERROR_INVALID_NULL_HANDLE: InvalidArgument,
        /// the device has not finished with the object behind this handle
        HandleObjectInUse = 0x78000006 => ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE: Busy,
        /// a pointer that the call needs is null
        InvalidNullPointer = 0x78000007 => ZE_RESULT_ERROR_INVALID_NULL_POINTER: InvalidArgument,
        /// a size is illegal for this call, as zero often is
        InvalidSize = 0x78000008 => ZE_RESULT_ERROR_INVALID_SIZE: InvalidArgument,
        /// the size is zero, over the device's limit, or not a whole number of pages
        UnsupportedSize = 0x78000009 => ZE_RESULT_ERROR_UNSUPPORTED_SIZE: InvalidArgument,
        /// the alignment is no power of two or too small, or an address is not page-aligned
        UnsupportedAlignment = 0x7800000a => ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT: InvalidArgument,
        /// the event or fence is in the wrong state for this call
        InvalidSynchronizationObject = 0x7800000b
            => ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT: InvalidState,
        /// an argument holds a value that its enum does not define
        InvalidEnumeration = 0x7800000c => ZE_RESULT_ERROR_INVALID_ENUMERATION: InvalidArgument,
        /// the enum value is legal, but this device does not offer it
        UnsupportedEnumeration = 0x7800000d => ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION: Unsupported,
        /// the device cannot work with images in this format
        UnsupportedImageFormat = 0x7800000e
            => ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT: Unsupported,
        /// the device does not accept these bytes as a native binary
        InvalidNativeBinary = 0x7800000f => ZE_RESULT_ERROR_INVALID_NATIVE_BINARY: Corrupt,
        /// the module holds no global variable of that name
        InvalidGlobalName = 0x78000010 => ZE_RESULT_ERROR_INVALID_GLOBAL_NAME: NotFound,
        /// the module holds no kernel of that name
        InvalidKernelName = 0x78000011 => ZE_RESULT_ERROR_INVALID_KERNEL_NAME: NotFound,
        /// the module holds no function of that name
        InvalidFunctionName = 0x78000012 => ZE_RESULT_ERROR_INVALID_FUNCTION_NAME: NotFound,
        /// one dimension of the group size does not suit this kernel or device
        InvalidGroupSizeDimension = 0x78000013
            => ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: InvalidArgument,
        /// one dimension of the global size does not suit this kernel or device
        InvalidGlobalWidthDimension = 0x78000014
            => ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION: InvalidArgument,
        /// the kernel has no argument at that position
        InvalidKernelArgumentIndex = 0x78000015
            => ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX: InvalidArgument,
        /// the size given is not the one that the kernel declares for the argument
        InvalidKernelArgumentSize = 0x78000016
            => ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE: InvalidArgument,
        /// the attribute cannot take this value on this kernel or device
        InvalidKernelAttributeValue = 0x78000017
            => ZE_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE: InvalidArgument,
        /// the module has imports to resolve, and yields no kernels until it is linked
        InvalidModuleUnlinked = 0x78000018 => ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED: InvalidState,
        /// the command list was made for another type of command queue
        InvalidCommandListType = 0x78000019
            => ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE: InvalidArgument,
        /// the copy would read and write overlapping memory
        OverlappingRegions = 0x7800001a => ZE_RESULT_ERROR_OVERLAPPING_REGIONS: InvalidArgument,
        /// the change was accepted, but takes effect only after a further action
        WarningActionRequired = 0x7800001b => ZE_RESULT_WARNING_ACTION_REQUIRED: Warning,
        /// the handle does not refer to a kernel that this call can use
        InvalidKernelHandle = 0x7800001c => ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE: InvalidArgument,
        /// the ray tracing acceleration structure outgrew its buffer; build it in a larger one
        ExtRtasBuildRetry = 0x7800001d => ZE_RESULT_EXT_RTAS_BUILD_RETRY: BufferTooSmall,
        /// the acceleration structure will be built when the parallel operation is joined
        ExtRtasBuildDeferred = 0x7800001e => ZE_RESULT_EXT_RTAS_BUILD_DEFERRED: Pending,
        /// the things compared, such as two acceleration structure formats, do not go together
        ExtErrorOperandsIncompatible = 0x7800001f
            => ZE_RESULT_EXT_ERROR_OPERANDS_INCOMPATIBLE: Unsupported,
        /// the device has fallen back to survivability mode and needs new firmware
        SurvivabilityModeDetected = 0x78000020
            => ZE_RESULT_ERROR_SURVIVABILITY_MODE_DETECTED: NoDevice,
        /// the context knows of no allocation at this address
        AddressNotFound = 0x78000021 => ZE_RESULT_ERROR_ADDRESS_NOT_FOUND: NotFound,
        /// the query worked, and the answer is yes
        QueryTrue = 0x78000022 => ZE_RESULT_QUERY_TRUE: Warning,
        /// the query worked, and the answer is no
        QueryFalse = 0x78000023 => ZE_RESULT_QUERY_FALSE: Warning,
        /// the graph is not one that can be used
        InvalidGraph = 0x78000024 => ZE_RESULT_ERROR_INVALID_GRAPH: InvalidArgument,
        /// this call, such as a wait on the host, cannot be made during graph capture
        GraphCaptureUnsupported = 0x78000025
            => ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED: InvalidState,
        /// an operation failed during the graph capture and spoiled it
        GraphCaptureInvalidated = 0x78000026
            => ZE_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED: InvalidState,
        /// the call would join two separate graph captures into one
        GraphCaptureMergeAttempt = 0x78000027
            => ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT: InvalidState,
        /// no graph capture is under way on this command list
        CommandListNotCapturing = 0x78000028
            => ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING: InvalidState,
        /// a branch of the graph was forked and never joined back
        GraphUnjoinedForks = 0x78000029 => ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS: InvalidState,
        /// a counter-based event that belongs to a graph was used outside it
        GraphInternalEvent = 0x7800002a => ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT: InvalidState,
        /// the call failed for a reason that is unidentified or internal to the driver
        Unknown = 0x7ffffffe => ZE_RESULT_ERROR_UNKNOWN: Other,
    }
}
