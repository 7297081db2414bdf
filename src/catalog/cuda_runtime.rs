//! From `driver_types.h` of NVIDIA CUDA 13.5.76.

catalog_domain! {
    name: "cuda-runtime",
    success: 0,
    version: "13.5.76",

    /// Status codes of the NVIDIA CUDA runtime API (`cudaError_t`).
    ///
    /// - `cudaErrorNotReady` (600) is not a failure: a query found work still running.
    /// - After 226, 700, 702, 710, 714 to 719, 721 and 810 the process must be restarted. All are
    ///   `Fatal`. So is 911, though it needs a restart only when it arrives asynchronously. The
    ///   header asks for none after 214 (ECC).
    /// - CUDA 10.1 renumbered the codes (an illegal address was 77), so this table misreads older
    ///   runtimes. Old releases could also return 10000 plus a driver code, which is unlisted.
    /// - The driver API shares most numbers, some under other names (such as 2, 4, 201 and 708).
    #[non_exhaustive]
    pub enum CudaRuntime {
        /// the call worked; from a query, the work asked about has finished
        Success = 0 => cudaSuccess: Success,
        /// an argument lies outside what the call accepts
        InvalidValue = 1 => cudaErrorInvalidValue: InvalidArgument,
        /// memory or another resource that the call needs could not be allocated
        MemoryAllocation = 2 => cudaErrorMemoryAllocation: OutOfMemory,
        /// the runtime and the driver could not be brought up
        InitializationError = 3 => cudaErrorInitializationError: InvalidState,
        /// the call came during process exit, after the driver was unloaded
        CudartUnloading = 4 => cudaErrorCudartUnloading: InvalidState,
        /// profiling is off for this run, as when an external profiler is attached
        ProfilerDisabled = 5 => cudaErrorProfilerDisabled: InvalidState,
        /// profiling was switched on or off before its setup (obsolete since CUDA 5.0)
        ProfilerNotInitialized = 6 => cudaErrorProfilerNotInitialized: InvalidState,
        /// profiling was started while it was on (obsolete since CUDA 5.0)
        ProfilerAlreadyStarted = 7 => cudaErrorProfilerAlreadyStarted: InvalidState,
        /// profiling was stopped while it was off (obsolete since CUDA 5.0)
        ProfilerAlreadyStopped = 8 => cudaErrorProfilerAlreadyStopped: InvalidState,
        /// the launch asks for more threads, blocks or shared memory than the device has
        InvalidConfiguration = 9 => cudaErrorInvalidConfiguration: InvalidArgument,
        /// a newer driver gave graph node parameters that this runtime cannot read
        VersionTranslation = 10 => cudaErrorVersionTranslation: Unsupported,
        /// a pitch lies outside the allowed range
        InvalidPitchValue = 12 => cudaErrorInvalidPitchValue: InvalidArgument,
        /// no variable in global or constant device memory has this name or address
        InvalidSymbol = 13 => cudaErrorInvalidSymbol: NotFound,
        /// a pointer does not refer to host memory (obsolete since CUDA 10.1)
        InvalidHostPointer = 16 => cudaErrorInvalidHostPointer: InvalidArgument,
        /// a pointer does not refer to device memory (obsolete since CUDA 10.1)
        InvalidDevicePointer = 17 => cudaErrorInvalidDevicePointer: InvalidArgument,
        /// the argument is not a usable texture
        InvalidTexture = 18 => cudaErrorInvalidTexture: InvalidArgument,
        /// the texture has no valid binding, as when asking an unbound one for its offset
        InvalidTextureBinding = 19 => cudaErrorInvalidTextureBinding: InvalidState,
        /// the channel descriptor has an unknown format or a bad dimension
        InvalidChannelDescriptor = 20 => cudaErrorInvalidChannelDescriptor: InvalidArgument,
        /// the direction of the copy is no value of cudaMemcpyKind
        InvalidMemcpyDirection = 21 => cudaErrorInvalidMemcpyDirection: InvalidArgument,
        /// the address of a variable in constant memory was taken (obsolete since CUDA 3.1)
        AddressOfConstant = 22 => cudaErrorAddressOfConstant: InvalidArgument,
        /// an emulated device could not read a texture (obsolete since CUDA 3.1)
        TextureFetchFailed = 23 => cudaErrorTextureFetchFailed: Other,
        /// an emulated device used a texture before its binding (obsolete since CUDA 3.1)
        TextureNotBound = 24 => cudaErrorTextureNotBound: InvalidState,
        /// an emulated device failed to synchronize (obsolete since CUDA 3.1)
        SynchronizationError = 25 => cudaErrorSynchronizationError: Other,
        /// linear filtering works only on textures read as floats
        InvalidFilterSetting = 26 => cudaErrorInvalidFilterSetting: InvalidArgument,
        /// this data type cannot be read as a normalized float
        InvalidNormSetting = 27 => cudaErrorInvalidNormSetting: InvalidArgument,
        /// code for a real and an emulated device was mixed (obsolete since CUDA 3.1)
        MixedDeviceExecution = 28 => cudaErrorMixedDeviceExecution: Unsupported,
        /// a pre-release runtime lacks this call (obsolete since CUDA 4.1)
        NotYetImplemented = 31 => cudaErrorNotYetImplemented: Unsupported,
        /// a pointer of an emulated device did not fit 32 bits (obsolete since CUDA 3.1)
        MemoryValueTooLarge = 32 => cudaErrorMemoryValueTooLarge: InvalidArgument,
        /// the process loaded a stub in place of the real driver library
        StubLibrary = 34 => cudaErrorStubLibrary: NoDevice,
        /// no driver is installed, or it is too old for this runtime
        InsufficientDriver = 35 => cudaErrorInsufficientDriver: NoDevice,
        /// the installed driver is too old for this call
        CallRequiresNewerDriver = 36 => cudaErrorCallRequiresNewerDriver: Unsupported,
        /// the argument is not a usable surface
        InvalidSurface = 37 => cudaErrorInvalidSurface: InvalidArgument,
        /// global or constant variables in different source files have one name
        DuplicateVariableName = 43 => cudaErrorDuplicateVariableName: AlreadyExists,
        /// textures in different source files have one name
        DuplicateTextureName = 44 => cudaErrorDuplicateTextureName: AlreadyExists,
        /// surfaces in different source files have one name
        DuplicateSurfaceName = 45 => cudaErrorDuplicateSurfaceName: AlreadyExists,
        /// no device takes work now, because of its compute mode, its load or its memory
        DevicesUnavailable = 46 => cudaErrorDevicesUnavailable: Busy,
        /// the current driver context is too old, not primary, or destroyed
        IncompatibleDriverContext = 49 => cudaErrorIncompatibleDriverContext: InvalidState,
        /// the kernel was launched with no grid and block configuration set up
        MissingConfiguration = 52 => cudaErrorMissingConfiguration: InvalidState,
        /// an earlier launch on an emulated device failed (obsolete since CUDA 3.1)
        PriorLaunchFailure = 53 => cudaErrorPriorLaunchFailure: Other,
        /// a launch from device code would nest grids too deeply
        LaunchMaxDepthExceeded = 65 => cudaErrorLaunchMaxDepthExceeded: Exhausted,
        /// a kernel launched from device code needs texture objects, not file-scope textures
        LaunchFileScopedTex = 66 => cudaErrorLaunchFileScopedTex: Unsupported,
        /// a kernel launched from device code needs surface objects, not file-scope surfaces
        LaunchFileScopedSurf = 67 => cudaErrorLaunchFileScopedSurf: Unsupported,
        /// device code synchronized at a depth beyond cudaLimitDevRuntimeSyncDepth
        SyncDepthExceeded = 68 => cudaErrorSyncDepthExceeded: Exhausted,
        /// device code queued more launches than cudaLimitDevRuntimePendingLaunchCount allows
        LaunchPendingCountExceeded = 69 => cudaErrorLaunchPendingCountExceeded: Exhausted,
        /// the program holds no code for that kernel which this GPU can run
        InvalidDeviceFunction = 98 => cudaErrorInvalidDeviceFunction: NotFound,
        /// the driver found no GPU that can run CUDA
        NoDevice = 100 => cudaErrorNoDevice: NoDevice,
        /// no device has this ordinal, or the action does not apply to that device
        InvalidDevice = 101 => cudaErrorInvalidDevice: NoDevice,
        /// the device lacks a valid GRID license
        DeviceNotLicensed = 102 => cudaErrorDeviceNotLicensed: PermissionDenied,
        /// a self-test of the runtime or the driver failed
        SoftwareValidityNotEstablished = 103 => cudaErrorSoftwareValidityNotEstablished: Corrupt,
        /// the runtime failed within itself while starting
        StartupFailure = 127 => cudaErrorStartupFailure: Internal,
        /// the kernel image is not valid device code
        InvalidKernelImage = 200 => cudaErrorInvalidKernelImage: Corrupt,
        /// the thread has no current context, or the one given is dead or of the wrong sort
        DeviceUninitialized = 201 => cudaErrorDeviceUninitialized: InvalidState,
        /// the runtime failed to map a buffer for the device
        MapBufferObjectFailed = 205 => cudaErrorMapBufferObjectFailed: Other,
        /// the runtime failed to undo a buffer's mapping
        UnmapBufferObjectFailed = 206 => cudaErrorUnmapBufferObjectFailed: Other,
        /// the array must be unmapped before it is destroyed
        ArrayIsMapped = 207 => cudaErrorArrayIsMapped: InvalidState,
        /// the resource was mapped earlier and still is
        AlreadyMapped = 208 => cudaErrorAlreadyMapped: AlreadyExists,
        /// none of the compiled kernel images suits this GPU's architecture
        NoKernelImageForDevice = 209 => cudaErrorNoKernelImageForDevice: Unsupported,
        /// the resource was acquired earlier and is still held
        AlreadyAcquired = 210 => cudaErrorAlreadyAcquired: AlreadyExists,
        /// the call needs the resource to be mapped first
        NotMapped = 211 => cudaErrorNotMapped: InvalidState,
        /// the resource is mapped, but cannot be reached as an array
        NotMappedAsArray = 212 => cudaErrorNotMappedAsArray: InvalidState,
        /// the resource is mapped, but cannot be reached through a pointer
        NotMappedAsPointer = 213 => cudaErrorNotMappedAsPointer: InvalidState,
        /// device memory had an error that ECC could not repair
        EccUncorrectable = 214 => cudaErrorECCUncorrectable: Corrupt,
        /// this device has no limit of the type given
        UnsupportedLimit = 215 => cudaErrorUnsupportedLimit: Unsupported,
        /// the device serves one thread at a time, and another thread has it
        DeviceAlreadyInUse = 216 => cudaErrorDeviceAlreadyInUse: Busy,
        /// these devices cannot reach each other's memory directly
        PeerAccessUnsupported = 217 => cudaErrorPeerAccessUnsupported: Unsupported,
        /// the JIT compiler could not turn the PTX into device code
        InvalidPtx = 218 => cudaErrorInvalidPtx: Compile,
        /// the graphics context, of OpenGL or DirectX, is unusable
        InvalidGraphicsContext = 219 => cudaErrorInvalidGraphicsContext: InvalidArgument,
        /// an NVLink connection had an error that could not be repaired
        NvlinkUncorrectable = 220 => cudaErrorNvlinkUncorrectable: Io,
        /// the library that compiles PTX at run time is missing
        JitCompilerNotFound = 221 => cudaErrorJitCompilerNotFound: Unsupported,
        /// the PTX comes from a toolchain that the driver does not know, usually a newer one
        UnsupportedPtxVersion = 222 => cudaErrorUnsupportedPtxVersion: Unsupported,
        /// PTX had to be compiled at run time, and that is switched off
        JitCompilationDisabled = 223 => cudaErrorJitCompilationDisabled: Unsupported,
        /// this device does not offer the type of execution affinity given
        UnsupportedExecAffinity = 224 => cudaErrorUnsupportedExecAffinity: Unsupported,
        /// the PTX calls cudaDeviceSynchronize from device code, which is not available
        UnsupportedDevSideSync = 225 => cudaErrorUnsupportedDevSideSync: Unsupported,
        /// the GPU contained a hardware fault or bad peer access; restart the process
        Contained = 226 => cudaErrorContained: Fatal,
        /// the fat binary needs a newer loader
        InsufficientLoaderVersion = 227 => cudaErrorInsufficientLoaderVersion: Unsupported,
        /// the kernel's source is wrong, or did not compile or link
        InvalidSource = 300 => cudaErrorInvalidSource: Compile,
        /// there is no file at the path given
        FileNotFound = 301 => cudaErrorFileNotFound: NotFound,
        /// a reference into a shared object could not be resolved
        SharedObjectSymbolNotFound = 302 => cudaErrorSharedObjectSymbolNotFound: NotFound,
        /// a shared object could not be initialized
        SharedObjectInitFailed = 303 => cudaErrorSharedObjectInitFailed: Other,
        /// a call into the operating system failed
        OperatingSystem = 304 => cudaErrorOperatingSystem: Io,
        /// a handle, such as a stream or an event, names no live object
        InvalidResourceHandle = 400 => cudaErrorInvalidResourceHandle: InvalidArgument,
        /// a resource is in the wrong state for this call
        IllegalState = 401 => cudaErrorIllegalState: InvalidState,
        /// the answer would lose information: the API is too old, or an output was left out
        LossyQuery = 402 => cudaErrorLossyQuery: InvalidArgument,
        /// no variable, function, texture or surface has that name
        SymbolNotFound = 500 => cudaErrorSymbolNotFound: NotFound,
        /// work queued earlier is still running
        NotReady = 600 => cudaErrorNotReady: Pending,
        /// a kernel read or wrote an invalid address; restart the process
        IllegalAddress = 700 => cudaErrorIllegalAddress: Fatal,
        /// the launch needs too many registers for its threads, or has too many arguments
        LaunchOutOfResources = 701 => cudaErrorLaunchOutOfResources: Exhausted,
        /// a kernel ran past the device's time limit; restart the process
        LaunchTimeout = 702 => cudaErrorLaunchTimeout: Fatal,
        /// the launch cannot use the texturing mode that it was given
        LaunchIncompatibleTexturing = 703 => cudaErrorLaunchIncompatibleTexturing: InvalidArgument,
        /// access to this peer was turned on earlier
        PeerAccessAlreadyEnabled = 704 => cudaErrorPeerAccessAlreadyEnabled: AlreadyExists,
        /// access to this peer cannot be turned off, as it was never turned on
        PeerAccessNotEnabled = 705 => cudaErrorPeerAccessNotEnabled: InvalidState,
        /// too late: this setting must be made before the runtime starts using the device
        SetOnActiveProcess = 708 => cudaErrorSetOnActiveProcess: InvalidState,
        /// the thread's context was destroyed, or is a primary one not yet initialized
        ContextIsDestroyed = 709 => cudaErrorContextIsDestroyed: InvalidState,
        /// an assertion failed in a kernel and all allocations are lost; restart the process
        Assert = 710 => cudaErrorAssert: Fatal,
        /// a device has no hardware resources left for another peer
        TooManyPeers = 711 => cudaErrorTooManyPeers: Exhausted,
        /// this range of host memory was registered earlier
        HostMemoryAlreadyRegistered = 712 => cudaErrorHostMemoryAlreadyRegistered: AlreadyExists,
        /// the pointer lies in no registered range of host memory
        HostMemoryNotRegistered = 713 => cudaErrorHostMemoryNotRegistered: InvalidState,
        /// a kernel overflowed or damaged its stack; restart the process
        HardwareStackError = 714 => cudaErrorHardwareStackError: Fatal,
        /// a kernel reached an instruction that the device cannot run; restart the process
        IllegalInstruction = 715 => cudaErrorIllegalInstruction: Fatal,
        /// a kernel read or wrote at an unaligned address; restart the process
        MisalignedAddress = 716 => cudaErrorMisalignedAddress: Fatal,
        /// a kernel gave an instruction an address in the wrong space; restart the process
        InvalidAddressSpace = 717 => cudaErrorInvalidAddressSpace: Fatal,
        /// a kernel's program counter left the valid range; restart the process
        InvalidPc = 718 => cudaErrorInvalidPc: Fatal,
        /// a kernel faulted, often on a bad pointer or shared memory index; restart the process
        LaunchFailure = 719 => cudaErrorLaunchFailure: Fatal,
        /// the cooperative grid has more blocks than the device can keep active at once
        CooperativeLaunchTooLarge = 720 => cudaErrorCooperativeLaunchTooLarge: InvalidArgument,
        /// a kernel ended without freeing all its tensor memory; restart the process
        TensorMemoryLeak = 721 => cudaErrorTensorMemoryLeak: Fatal,
        /// the caller is not allowed to do this
        NotPermitted = 800 => cudaErrorNotPermitted: PermissionDenied,
        /// this system or device cannot do what was asked
        NotSupported = 801 => cudaErrorNotSupported: Unsupported,
        /// the system cannot start CUDA work yet; check its setup and the driver's daemons
        SystemNotReady = 802 => cudaErrorSystemNotReady: InvalidState,
        /// the CUDA driver and the display driver have versions that do not go together
        SystemDriverMismatch = 803 => cudaErrorSystemDriverMismatch: Unsupported,
        /// forward compatibility is in use, and a visible GPU does not allow it
        CompatNotSupportedOnDevice = 804 => cudaErrorCompatNotSupportedOnDevice: Unsupported,
        /// the MPS control daemon or server could not be reached
        MpsConnectionFailed = 805 => cudaErrorMpsConnectionFailed: Disconnected,
        /// a remote call between this client and the MPS server failed
        MpsRpcFailure = 806 => cudaErrorMpsRpcFailure: Io,
        /// the MPS server takes no new clients now, as while it recovers from a fault
        MpsServerNotReady = 807 => cudaErrorMpsServerNotReady: Busy,
        /// the hardware has no resources left for another MPS client
        MpsMaxClientsReached = 808 => cudaErrorMpsMaxClientsReached: Exhausted,
        /// the hardware has no resources left for another MPS connection to the device
        MpsMaxConnectionsReached = 809 => cudaErrorMpsMaxConnectionsReached: Exhausted,
        /// the MPS server ended this client; restart the process
        MpsClientTerminated = 810 => cudaErrorMpsClientTerminated: Fatal,
        /// the code uses dynamic parallelism, which this setup (MPS, for one) lacks
        CdpNotSupported = 811 => cudaErrorCdpNotSupported: Unsupported,
        /// the code mixes versions of dynamic parallelism that do not work together
        CdpVersionMismatch = 812 => cudaErrorCdpVersionMismatch: Unsupported,
        /// this call cannot be made during stream capture
        StreamCaptureUnsupported = 900 => cudaErrorStreamCaptureUnsupported: InvalidState,
        /// an earlier error spoiled the capture on this stream
        StreamCaptureInvalidated = 901 => cudaErrorStreamCaptureInvalidated: InvalidState,
        /// the call would join two separate captures into one
        StreamCaptureMerge = 902 => cudaErrorStreamCaptureMerge: InvalidState,
        /// the capture must end in the stream where it began
        StreamCaptureUnmatched = 903 => cudaErrorStreamCaptureUnmatched: InvalidState,
        /// work forked during the capture never rejoined the stream where it began
        StreamCaptureUnjoined = 904 => cudaErrorStreamCaptureUnjoined: InvalidState,
        /// the call would add a dependency between captured and uncaptured work
        StreamCaptureIsolation = 905 => cudaErrorStreamCaptureIsolation: InvalidState,
        /// the call would make the legacy stream wait on work that is being captured
        StreamCaptureImplicit = 906 => cudaErrorStreamCaptureImplicit: InvalidState,
        /// the event was last recorded during a capture, which rules out this call
        CapturedEvent = 907 => cudaErrorCapturedEvent: InvalidState,
        /// a capture that is not in relaxed mode must end on the thread that began it
        StreamCaptureWrongThread = 908 => cudaErrorStreamCaptureWrongThread: InvalidState,
        /// the wait reached its deadline
        Timeout = 909 => cudaErrorTimeout: TimedOut,
        /// the changes go beyond what an instantiated graph can take, so none was made
        GraphExecUpdateFailure = 910 => cudaErrorGraphExecUpdateFailure: InvalidArgument,
        /// a device other than the GPU failed; if it did so asynchronously, restart the process
        ExternalDevice = 911 => cudaErrorExternalDevice: Fatal,
        /// the launch's thread block clusters are set up wrongly
        InvalidClusterSize = 912 => cudaErrorInvalidClusterSize: InvalidArgument,
        /// the function must be loaded before this call
        FunctionNotLoaded = 913 => cudaErrorFunctionNotLoaded: InvalidState,
        /// a resource is of a type that this call does not take
        InvalidResourceType = 914 => cudaErrorInvalidResourceType: InvalidArgument,
        /// a resource is too small for this call, or does not apply to it
        InvalidResourceConfiguration = 915
            => cudaErrorInvalidResourceConfiguration: InvalidArgument,
        /// the stream is detached, as after its green context is destroyed
        StreamDetached = 917 => cudaErrorStreamDetached: InvalidState,
        /// capturing a graph again went wrong and was abandoned
        GraphRecaptureFailure = 918 => cudaErrorGraphRecaptureFailure: Other,
        /// the wait for the GPU fabric ran out while it was being probed; try again later
        FabricNotReady = 919 => cudaErrorFabricNotReady: TimedOut,
        /// the runtime failed and gave no cause
        Unknown = 999 => cudaErrorUnknown: Other,
    }
}
