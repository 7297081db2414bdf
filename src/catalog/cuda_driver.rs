//! From `cuda.h` of NVIDIA CUDA 13.5.76.

catalog_domain! {
    name: "cuda-driver",
    success: 0,
    version: "13.5.76",

    /// Status codes of the NVIDIA CUDA driver API (`CUresult`).
    ///
    /// - `CUDA_ERROR_NOT_READY` (600) is not a failure: a query found work still running.
    /// - After 226, 700, 702, 714 to 719, 721 and 810 the process must be restarted, and after 710
    ///   the context must be destroyed. All are `Fatal`. So is 911, though it needs a restart only
    ///   when it arrives asynchronously. The header asks for neither after 214 (ECC).
    /// - The runtime API shares most numbers, some under other names (such as 2, 4, 201 and 708).
    ///   47, 202 and 916 are not in the runtime.
    #[non_exhaustive]
    pub enum CudaDriver {
        /// the call worked; from a query, the work asked about has finished
        Success = 0 => CUDA_SUCCESS: Success,
        /// an argument lies outside what the call accepts
        InvalidValue = 1 => CUDA_ERROR_INVALID_VALUE: InvalidArgument,
        /// memory or another resource that the call needs could not be allocated
        OutOfMemory = 2 => CUDA_ERROR_OUT_OF_MEMORY: OutOfMemory,
        /// cuInit has not been called, or it failed
        NotInitialized = 3 => CUDA_ERROR_NOT_INITIALIZED: InvalidState,
        /// the call came while the driver was shutting down
        Deinitialized = 4 => CUDA_ERROR_DEINITIALIZED: InvalidState,
        /// profiling is off for this run, as when an external profiler is attached
        ProfilerDisabled = 5 => CUDA_ERROR_PROFILER_DISABLED: InvalidState,
        /// profiling was switched on or off before its setup (obsolete since CUDA 5.0)
        ProfilerNotInitialized = 6 => CUDA_ERROR_PROFILER_NOT_INITIALIZED: InvalidState,
        /// profiling was started while it was on (obsolete since CUDA 5.0)
        ProfilerAlreadyStarted = 7 => CUDA_ERROR_PROFILER_ALREADY_STARTED: InvalidState,
        /// profiling was stopped while it was off (obsolete since CUDA 5.0)
        ProfilerAlreadyStopped = 8 => CUDA_ERROR_PROFILER_ALREADY_STOPPED: InvalidState,
        /// the process loaded a stub in place of the real driver library
        StubLibrary = 34 => CUDA_ERROR_STUB_LIBRARY: NoDevice,
        /// the installed driver is too old for this call
        CallRequiresNewerDriver = 36 => CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: Unsupported,
        /// the device takes no work now, often because of an exclusive or prohibited compute mode
        DeviceUnavailable = 46 => CUDA_ERROR_DEVICE_UNAVAILABLE: Busy,
        /// the hardware has no resource free for binding memory to a multicast object
        MulticastResourceFull = 47 => CUDA_ERROR_MULTICAST_RESOURCE_FULL: Exhausted,
        /// the driver found no GPU that can run CUDA
        NoDevice = 100 => CUDA_ERROR_NO_DEVICE: NoDevice,
        /// no device has this ordinal, or the action does not apply to that device
        InvalidDevice = 101 => CUDA_ERROR_INVALID_DEVICE: NoDevice,
        /// this virtual GPU may not compute until it has been licensed
        DeviceNotLicensed = 102 => CUDA_ERROR_DEVICE_NOT_LICENSED: PermissionDenied,
        /// the module or its kernel image is not valid device code
        InvalidImage = 200 => CUDA_ERROR_INVALID_IMAGE: Corrupt,
        /// the thread has no current context, or the one given is dead or of the wrong sort
        InvalidContext = 201 => CUDA_ERROR_INVALID_CONTEXT: InvalidState,
        /// the context pushed was the current one already (obsolete since CUDA 3.2)
        ContextAlreadyCurrent = 202 => CUDA_ERROR_CONTEXT_ALREADY_CURRENT: InvalidState,
        /// a resource could not be mapped or registered
        MapFailed = 205 => CUDA_ERROR_MAP_FAILED: Other,
        /// a resource could not be unmapped or unregistered
        UnmapFailed = 206 => CUDA_ERROR_UNMAP_FAILED: Other,
        /// the array must be unmapped before it is destroyed
        ArrayIsMapped = 207 => CUDA_ERROR_ARRAY_IS_MAPPED: InvalidState,
        /// the resource was mapped earlier and still is
        AlreadyMapped = 208 => CUDA_ERROR_ALREADY_MAPPED: AlreadyExists,
        /// none of the compiled kernel images suits this GPU's architecture
        NoBinaryForGpu = 209 => CUDA_ERROR_NO_BINARY_FOR_GPU: Unsupported,
        /// the resource was acquired earlier and is still held
        AlreadyAcquired = 210 => CUDA_ERROR_ALREADY_ACQUIRED: AlreadyExists,
        /// the call needs the resource to be mapped first
        NotMapped = 211 => CUDA_ERROR_NOT_MAPPED: InvalidState,
        /// the resource is mapped, but cannot be reached as an array
        NotMappedAsArray = 212 => CUDA_ERROR_NOT_MAPPED_AS_ARRAY: InvalidState,
        /// the resource is mapped, but cannot be reached through a pointer
        NotMappedAsPointer = 213 => CUDA_ERROR_NOT_MAPPED_AS_POINTER: InvalidState,
        /// device memory had an error that ECC could not repair
        EccUncorrectable = 214 => CUDA_ERROR_ECC_UNCORRECTABLE: Corrupt,
        /// this device has no limit of the type given
        UnsupportedLimit = 215 => CUDA_ERROR_UNSUPPORTED_LIMIT: Unsupported,
        /// the context serves one thread at a time, and another thread has it
        ContextAlreadyInUse = 216 => CUDA_ERROR_CONTEXT_ALREADY_IN_USE: Busy,
        /// these devices cannot reach each other's memory directly
        PeerAccessUnsupported = 217 => CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: Unsupported,
        /// the JIT compiler could not turn the PTX into device code
        InvalidPtx = 218 => CUDA_ERROR_INVALID_PTX: Compile,
        /// the graphics context, of OpenGL or DirectX, is unusable
        InvalidGraphicsContext = 219 => CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: InvalidArgument,
        /// an NVLink connection had an error that could not be repaired
        NvlinkUncorrectable = 220 => CUDA_ERROR_NVLINK_UNCORRECTABLE: Io,
        /// the library that compiles PTX at run time is missing
        JitCompilerNotFound = 221 => CUDA_ERROR_JIT_COMPILER_NOT_FOUND: Unsupported,
        /// the PTX comes from a toolchain that the driver does not know, usually a newer one
        UnsupportedPtxVersion = 222 => CUDA_ERROR_UNSUPPORTED_PTX_VERSION: Unsupported,
        /// PTX had to be compiled at run time, and that is switched off
        JitCompilationDisabled = 223 => CUDA_ERROR_JIT_COMPILATION_DISABLED: Unsupported,
        /// this device does not offer the type of execution affinity given
        UnsupportedExecAffinity = 224 => CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: Unsupported,
        /// the PTX calls cudaDeviceSynchronize from device code, which is not available
        UnsupportedDevsideSync = 225 => CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: Unsupported,
        /// the GPU contained a hardware fault or bad peer access; restart the process
        Contained = 226 => CUDA_ERROR_CONTAINED: Fatal,
        /// the fat binary needs a newer loader
        InsufficientLoaderVersion = 227 => CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: Unsupported,
        /// the kernel's source is wrong, or did not compile or link
        InvalidSource = 300 => CUDA_ERROR_INVALID_SOURCE: Compile,
        /// there is no file at the path given
        FileNotFound = 301 => CUDA_ERROR_FILE_NOT_FOUND: NotFound,
        /// a reference into a shared object could not be resolved
        SharedObjectSymbolNotFound = 302 => CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: NotFound,
        /// a shared object could not be initialized
        SharedObjectInitFailed = 303 => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: Other,
        /// a call into the operating system failed
        OperatingSystem = 304 => CUDA_ERROR_OPERATING_SYSTEM: Io,
        /// a handle, such as a stream or an event, names no live object
        InvalidHandle = 400 => CUDA_ERROR_INVALID_HANDLE: InvalidArgument,
        /// a resource is in the wrong state for this call
        IllegalState = 401 => CUDA_ERROR_ILLEGAL_STATE: InvalidState,
        /// the answer would lose information: the API is too old, or an output was left out
        LossyQuery = 402 => CUDA_ERROR_LOSSY_QUERY: InvalidArgument,
        /// no variable, function, texture or surface has that name
        NotFound = 500 => CUDA_ERROR_NOT_FOUND: NotFound,
        /// work queued earlier is still running
        NotReady = 600 => CUDA_ERROR_NOT_READY: Pending,
        /// a kernel read or wrote an invalid address; restart the process
        IllegalAddress = 700 => CUDA_ERROR_ILLEGAL_ADDRESS: Fatal,
        /// the launch needs too many registers for its threads, or has too many arguments
        LaunchOutOfResources = 701 => CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: Exhausted,
        /// a kernel ran past the device's time limit; restart the process
        LaunchTimeout = 702 => CUDA_ERROR_LAUNCH_TIMEOUT: Fatal,
        /// the launch cannot use the texturing mode that it was given
        LaunchIncompatibleTexturing = 703
            => CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: InvalidArgument,
        /// access to this peer was turned on earlier
        PeerAccessAlreadyEnabled = 704 => CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: AlreadyExists,
        /// access to this peer cannot be turned off, as it was never turned on
        PeerAccessNotEnabled = 705 => CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: InvalidState,
        /// too late: the device's primary context is initialized already
        PrimaryContextActive = 708 => CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: InvalidState,
        /// the current context is not live: it has been ended, or was never retained
        ContextIsDestroyed = 709 => CUDA_ERROR_CONTEXT_IS_DESTROYED: InvalidState,
        /// an assertion failed in a kernel; the context and its allocations are lost
        Assert = 710 => CUDA_ERROR_ASSERT: Fatal,
        /// a device has no hardware resources left for another peer
        TooManyPeers = 711 => CUDA_ERROR_TOO_MANY_PEERS: Exhausted,
        /// this range of host memory was registered earlier
        HostMemoryAlreadyRegistered = 712
            => CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: AlreadyExists,
        /// the pointer lies in no registered range of host memory
        HostMemoryNotRegistered = 713 => CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: InvalidState,
        /// a kernel overflowed or damaged its stack; restart the process
        HardwareStackError = 714 => CUDA_ERROR_HARDWARE_STACK_ERROR: Fatal,
        /// a kernel reached an instruction that the device cannot run; restart the process
        IllegalInstruction = 715 => CUDA_ERROR_ILLEGAL_INSTRUCTION: Fatal,
        /// a kernel read or wrote at an unaligned address; restart the process
        MisalignedAddress = 716 => CUDA_ERROR_MISALIGNED_ADDRESS: Fatal,
        /// a kernel gave an instruction an address in the wrong space; restart the process
        InvalidAddressSpace = 717 => CUDA_ERROR_INVALID_ADDRESS_SPACE: Fatal,
        /// a kernel's program counter left the valid range; restart the process
        InvalidPc = 718 => CUDA_ERROR_INVALID_PC: Fatal,
        /// a kernel faulted, often on a bad pointer or shared memory index; restart the process
        LaunchFailed = 719 => CUDA_ERROR_LAUNCH_FAILED: Fatal,
        /// the cooperative grid has more blocks than the device can keep active at once
        CooperativeLaunchTooLarge = 720 => CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: InvalidArgument,
        /// a kernel ended without freeing all its tensor memory; restart the process
        TensorMemoryLeak = 721 => CUDA_ERROR_TENSOR_MEMORY_LEAK: Fatal,
        /// the caller is not allowed to do this
        NotPermitted = 800 => CUDA_ERROR_NOT_PERMITTED: PermissionDenied,
        /// this system or device cannot do what was asked
        NotSupported = 801 => CUDA_ERROR_NOT_SUPPORTED: Unsupported,
        /// the system cannot start CUDA work yet; check its setup and the driver's daemons
        SystemNotReady = 802 => CUDA_ERROR_SYSTEM_NOT_READY: InvalidState,
        /// the CUDA driver and the display driver have versions that do not go together
        SystemDriverMismatch = 803 => CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: Unsupported,
        /// forward compatibility is in use, and a visible GPU does not allow it
        CompatNotSupportedOnDevice = 804 => CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: Unsupported,
        /// the MPS control daemon or server could not be reached
        MpsConnectionFailed = 805 => CUDA_ERROR_MPS_CONNECTION_FAILED: Disconnected,
        /// a remote call between this client and the MPS server failed
        MpsRpcFailure = 806 => CUDA_ERROR_MPS_RPC_FAILURE: Io,
        /// the MPS server takes no new clients now, as while it recovers from a fault
        MpsServerNotReady = 807 => CUDA_ERROR_MPS_SERVER_NOT_READY: Busy,
        /// the hardware has no resources left for another MPS client
        MpsMaxClientsReached = 808 => CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: Exhausted,
        /// the hardware has no resources left for another MPS connection to the device
        MpsMaxConnectionsReached = 809 => CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: Exhausted,
        /// the MPS server ended this client; restart the process
        MpsClientTerminated = 810 => CUDA_ERROR_MPS_CLIENT_TERMINATED: Fatal,
        /// the code uses dynamic parallelism, which this setup (MPS, for one) lacks
        CdpNotSupported = 811 => CUDA_ERROR_CDP_NOT_SUPPORTED: Unsupported,
        /// the code mixes versions of dynamic parallelism that do not work together
        CdpVersionMismatch = 812 => CUDA_ERROR_CDP_VERSION_MISMATCH: Unsupported,
        /// this call cannot be made during stream capture
        StreamCaptureUnsupported = 900 => CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: InvalidState,
        /// an earlier error spoiled the capture on this stream
        StreamCaptureInvalidated = 901 => CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: InvalidState,
        /// the call would join two separate captures into one
        StreamCaptureMerge = 902 => CUDA_ERROR_STREAM_CAPTURE_MERGE: InvalidState,
        /// the capture must end in the stream where it began
        StreamCaptureUnmatched = 903 => CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: InvalidState,
        /// work forked during the capture never rejoined the stream where it began
        StreamCaptureUnjoined = 904 => CUDA_ERROR_STREAM_CAPTURE_UNJOINED: InvalidState,
        /// the call would add a dependency between captured and uncaptured work
        StreamCaptureIsolation = 905 => CUDA_ERROR_STREAM_CAPTURE_ISOLATION: InvalidState,
        /// the call would make the legacy stream wait on work that is being captured
        StreamCaptureImplicit = 906 => CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: InvalidState,
        /// the event was last recorded during a capture, which rules out this call
        CapturedEvent = 907 => CUDA_ERROR_CAPTURED_EVENT: InvalidState,
        /// a capture that is not in relaxed mode must end on the thread that began it
        StreamCaptureWrongThread = 908 => CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: InvalidState,
        /// the wait reached its deadline
        Timeout = 909 => CUDA_ERROR_TIMEOUT: TimedOut,
        /// the changes go beyond what an instantiated graph can take, so none was made
        GraphExecUpdateFailure = 910 => CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: InvalidArgument,
        /// a device other than the GPU failed; if it did so asynchronously, restart the process
        ExternalDevice = 911 => CUDA_ERROR_EXTERNAL_DEVICE: Fatal,
        /// the launch's thread block clusters are set up wrongly
        InvalidClusterSize = 912 => CUDA_ERROR_INVALID_CLUSTER_SIZE: InvalidArgument,
        /// the function must be loaded before this call
        FunctionNotLoaded = 913 => CUDA_ERROR_FUNCTION_NOT_LOADED: InvalidState,
        /// a resource is of a type that this call does not take
        InvalidResourceType = 914 => CUDA_ERROR_INVALID_RESOURCE_TYPE: InvalidArgument,
        /// a resource is too small for this call, or does not apply to it
        InvalidResourceConfiguration = 915
            => CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: InvalidArgument,
        /// a step in the rotation of keys failed
        KeyRotation = 916 => CUDA_ERROR_KEY_ROTATION: Other,
        /// the stream is detached, as after its green context is destroyed
        StreamDetached = 917 => CUDA_ERROR_STREAM_DETACHED: InvalidState,
        /// capturing a graph again went wrong and was abandoned
        GraphRecaptureFailure = 918 => CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: Other,
        /// the wait for the GPU fabric ran out while it was being probed; try again later
        FabricNotReady = 919 => CUDA_ERROR_FABRIC_NOT_READY: TimedOut,
        /// the driver failed and gave no cause
        Unknown = 999 => CUDA_ERROR_UNKNOWN: Other,
    }
}
