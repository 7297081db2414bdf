//! From `hip_runtime_api.h` of ROCm/rocm-systems, commit 003a5d10.

catalog_domain! {
    name: "hip",
    success: 0,
    version: "003a5d10",

    /// Status codes of the AMD HIP runtime (`hipError_t`).
    ///
    /// - `hipErrorNotReady` (600) is not a failure: a query found work still running.
    /// - Most numbers are CUDA's, but 911, 912 and 916 mean something else there, and 1052 to 1054
    ///   are HIP's own. 218 is a malformed code object on AMD GPUs, so it is `Corrupt`, where
    ///   CUDA's 218 is `Compile`.
    /// - The kernel faults 700, 702, 710 and 719 are `Fatal`, as in CUDA. HIP's header does not say
    ///   what survives them.
    /// - ROCm 3.1 renumbered the codes (an invalid value was 1011), so this table misreads older
    ///   runtimes. In older headers 1054 is the marker `hipErrorTbd`.
    /// - The checks before a launch also return 719, as for a block beyond the kernel's launch
    ///   bounds. Then nothing has run and nothing is lost, although the kind is `Fatal`.
    #[non_exhaustive]
    pub enum Hip {
        /// the call worked; from a query, the work asked about has finished
        Success = 0 => hipSuccess: Success,
        /// an argument is null or lies outside what the call accepts
        InvalidValue = 1 => hipErrorInvalidValue: InvalidArgument,
        /// the memory that the call needs could not be allocated
        OutOfMemory = 2 => hipErrorOutOfMemory | hipErrorMemoryAllocation: OutOfMemory,
        /// the runtime has not been initialized, or could not be
        NotInitialized = 3 => hipErrorNotInitialized | hipErrorInitializationError: InvalidState,
        /// the call came during or after the driver's shutdown
        Deinitialized = 4 => hipErrorDeinitialized: InvalidState,
        /// profiling is off for this run, as when an external profiler is attached
        ProfilerDisabled = 5 => hipErrorProfilerDisabled: InvalidState,
        /// the profiler was used before its setup
        ProfilerNotInitialized = 6 => hipErrorProfilerNotInitialized: InvalidState,
        /// profiling was started while it was on
        ProfilerAlreadyStarted = 7 => hipErrorProfilerAlreadyStarted: InvalidState,
        /// profiling was stopped while it was off
        ProfilerAlreadyStopped = 8 => hipErrorProfilerAlreadyStopped: InvalidState,
        /// the launch's grid, block or shared memory size does not suit the device or kernel
        InvalidConfiguration = 9 => hipErrorInvalidConfiguration: InvalidArgument,
        /// a pitch lies outside the allowed range
        InvalidPitchValue = 12 => hipErrorInvalidPitchValue: InvalidArgument,
        /// no variable in device memory has this name or address
        InvalidSymbol = 13 => hipErrorInvalidSymbol: NotFound,
        /// a pointer does not refer to live device memory of this context
        InvalidDevicePointer = 17 => hipErrorInvalidDevicePointer: InvalidArgument,
        /// the direction of the copy is unknown, or does not match the pointers
        InvalidMemcpyDirection = 21 => hipErrorInvalidMemcpyDirection: InvalidArgument,
        /// the installed driver is too old for this runtime
        InsufficientDriver = 35 => hipErrorInsufficientDriver: NoDevice,
        /// the kernel was launched with no grid and block configuration set up
        MissingConfiguration = 52 => hipErrorMissingConfiguration: InvalidState,
        /// an earlier launch failed, and the device may need a reset
        PriorLaunchFailure = 53 => hipErrorPriorLaunchFailure: Other,
        /// the kernel does not exist, or was not built for this GPU's architecture
        InvalidDeviceFunction = 98 => hipErrorInvalidDeviceFunction: NotFound,
        /// the runtime found no GPU that it supports and may open
        NoDevice = 100 => hipErrorNoDevice: NoDevice,
        /// no device has this ordinal
        InvalidDevice = 101 => hipErrorInvalidDevice: NoDevice,
        /// the kernel image is damaged or in an unknown format
        InvalidImage = 200 => hipErrorInvalidImage: Corrupt,
        /// the context was destroyed, or never properly created
        InvalidContext = 201 => hipErrorInvalidContext: InvalidState,
        /// the context is the thread's current one already
        ContextAlreadyCurrent = 202 => hipErrorContextAlreadyCurrent: InvalidState,
        /// memory could not be mapped, or attached from another process
        MapFailed = 205 => hipErrorMapFailed | hipErrorMapBufferObjectFailed: Other,
        /// the runtime failed to undo a buffer's mapping
        UnmapFailed = 206 => hipErrorUnmapFailed: Other,
        /// the array must be unmapped before this call
        ArrayIsMapped = 207 => hipErrorArrayIsMapped: InvalidState,
        /// the resource was mapped earlier and still is
        AlreadyMapped = 208 => hipErrorAlreadyMapped: AlreadyExists,
        /// none of the compiled kernel images suits this GPU's architecture
        NoBinaryForGpu = 209 => hipErrorNoBinaryForGpu: Unsupported,
        /// the resource was acquired earlier and is still held
        AlreadyAcquired = 210 => hipErrorAlreadyAcquired: AlreadyExists,
        /// the call needs the resource to be mapped first
        NotMapped = 211 => hipErrorNotMapped: InvalidState,
        /// the resource is mapped, but cannot be reached as an array
        NotMappedAsArray = 212 => hipErrorNotMappedAsArray: InvalidState,
        /// the resource is mapped, but cannot be reached through a pointer
        NotMappedAsPointer = 213 => hipErrorNotMappedAsPointer: InvalidState,
        /// device memory had an error that ECC could not repair
        EccNotCorrectable = 214 => hipErrorECCNotCorrectable: Corrupt,
        /// this device has no limit of the type given
        UnsupportedLimit = 215 => hipErrorUnsupportedLimit: Unsupported,
        /// the context serves one thread at a time, and another thread has it
        ContextAlreadyInUse = 216 => hipErrorContextAlreadyInUse: Busy,
        /// these devices cannot reach each other's memory directly
        PeerAccessUnsupported = 217 => hipErrorPeerAccessUnsupported: Unsupported,
        /// the file is no valid code object; on NVIDIA GPUs, the PTX did not compile
        InvalidKernelFile = 218 => hipErrorInvalidKernelFile: Corrupt,
        /// the graphics context, of OpenGL or DirectX, is unusable
        InvalidGraphicsContext = 219 => hipErrorInvalidGraphicsContext: InvalidArgument,
        /// the kernel's source is not valid
        InvalidSource = 300 => hipErrorInvalidSource: Compile,
        /// there is no file at the path given
        FileNotFound = 301 => hipErrorFileNotFound: NotFound,
        /// a shared object does not export the symbol asked for
        SharedObjectSymbolNotFound = 302 => hipErrorSharedObjectSymbolNotFound: NotFound,
        /// a shared object was found but could not be initialized
        SharedObjectInitFailed = 303 => hipErrorSharedObjectInitFailed: Other,
        /// a call into the operating system failed, or this system lacks it
        OperatingSystem = 304 => hipErrorOperatingSystem: Io,
        /// a handle, such as a stream or an event, names no live object
        InvalidHandle = 400
            => hipErrorInvalidHandle | hipErrorInvalidResourceHandle: InvalidArgument,
        /// a resource is in the wrong state for this call
        IllegalState = 401 => hipErrorIllegalState: InvalidState,
        /// no variable, function, texture or surface has that name
        NotFound = 500 => hipErrorNotFound: NotFound,
        /// work queued earlier is still running
        NotReady = 600 => hipErrorNotReady: Pending,
        /// a kernel read or wrote an invalid address
        IllegalAddress = 700 => hipErrorIllegalAddress: Fatal,
        /// the launch needs more threads, registers or shared memory than the device has
        LaunchOutOfResources = 701 => hipErrorLaunchOutOfResources: Exhausted,
        /// the watchdog stopped a kernel that ran too long
        LaunchTimeOut = 702 => hipErrorLaunchTimeOut: Fatal,
        /// access to this peer was turned on earlier
        PeerAccessAlreadyEnabled = 704 => hipErrorPeerAccessAlreadyEnabled: AlreadyExists,
        /// access to this peer has not been turned on
        PeerAccessNotEnabled = 705 => hipErrorPeerAccessNotEnabled: InvalidState,
        /// too late: this setting cannot change once the process is using the device
        SetOnActiveProcess = 708 => hipErrorSetOnActiveProcess: InvalidState,
        /// the context was destroyed, or the stream given is not valid
        ContextIsDestroyed = 709 => hipErrorContextIsDestroyed: InvalidState,
        /// an assertion failed in a kernel
        Assert = 710 => hipErrorAssert: Fatal,
        /// some or all of this range of host memory was registered earlier
        HostMemoryAlreadyRegistered = 712 => hipErrorHostMemoryAlreadyRegistered: AlreadyExists,
        /// the pointer lies in no registered range of host memory
        HostMemoryNotRegistered = 713 => hipErrorHostMemoryNotRegistered: InvalidState,
        /// a kernel faulted on the device, or its launch was refused before it began
        LaunchFailure = 719 => hipErrorLaunchFailure: Fatal,
        /// the cooperative grid has more blocks than the device can keep active at once
        CooperativeLaunchTooLarge = 720 => hipErrorCooperativeLaunchTooLarge: InvalidArgument,
        /// this system or device cannot do what was asked
        NotSupported = 801 => hipErrorNotSupported: Unsupported,
        /// this call cannot be made during stream capture
        StreamCaptureUnsupported = 900 => hipErrorStreamCaptureUnsupported: InvalidState,
        /// an earlier error spoiled the capture on this stream
        StreamCaptureInvalidated = 901 => hipErrorStreamCaptureInvalidated: InvalidState,
        /// the call would join two separate captures into one
        StreamCaptureMerge = 902 => hipErrorStreamCaptureMerge: InvalidState,
        /// the capture must end in the stream where it began
        StreamCaptureUnmatched = 903 => hipErrorStreamCaptureUnmatched: InvalidState,
        /// work forked during the capture never rejoined the stream where it began
        StreamCaptureUnjoined = 904 => hipErrorStreamCaptureUnjoined: InvalidState,
        /// the call would add a dependency between captured and uncaptured work
        StreamCaptureIsolation = 905 => hipErrorStreamCaptureIsolation: InvalidState,
        /// the call would make the legacy stream wait on work that is being captured
        StreamCaptureImplicit = 906 => hipErrorStreamCaptureImplicit: InvalidState,
        /// the event was last recorded during a capture, which rules out this call
        CapturedEvent = 907 => hipErrorCapturedEvent: InvalidState,
        /// a capture that is not in relaxed mode must end on the thread that began it
        StreamCaptureWrongThread = 908 => hipErrorStreamCaptureWrongThread: InvalidState,
        /// the changes go beyond what an instantiated graph can take, so none was made
        GraphExecUpdateFailure = 910 => hipErrorGraphExecUpdateFailure: InvalidArgument,
        /// the channel descriptor does not give a format that suits the texture or array
        InvalidChannelDescriptor = 911 => hipErrorInvalidChannelDescriptor: InvalidArgument,
        /// the texture is null or not properly set up
        InvalidTexture = 912 => hipErrorInvalidTexture: InvalidArgument,
        /// a resource is of a type that this call does not take
        InvalidResourceType = 914 => hipErrorInvalidResourceType: InvalidArgument,
        /// a resource is configured in a way that this call does not take
        InvalidResourceConfiguration = 915 => hipErrorInvalidResourceConfiguration: InvalidArgument,
        /// the stream is detached, which rules out this call
        StreamDetached = 916 => hipErrorStreamDetached: InvalidState,
        /// the runtime failed and gave no cause
        Unknown = 999 => hipErrorUnknown: Other,
        /// a memory call failed in the HSA runtime beneath HIP
        RuntimeMemory = 1052 => hipErrorRuntimeMemory: OutOfMemory,
        /// a call that is not about memory failed in the HSA runtime beneath HIP
        RuntimeOther = 1053 => hipErrorRuntimeOther: Other,
        /// the thread block cluster is empty or larger than the device allows
        InvalidClusterSize = 1054 => hipErrorInvalidClusterSize: InvalidArgument,
    }
}
