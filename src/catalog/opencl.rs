//! From `CL/cl.h` and the extension headers of KhronosGroup/OpenCL-Headers, commit 15b536b.

catalog_domain! {
    name: "opencl",
    success: 0,
    version: "15b536b",
    docs: "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/{call}.html",

    /// Status codes of OpenCL and its extensions (`cl_int`).
    ///
    /// - The core codes are 0 to -19 and -30 to -72. The rest belong to extensions.
    /// - The sign does not give the class: 16596 and 16597 (IMG gralloc) are failures, and 16605
    ///   (`CL_ECC_RECOVERED_IMG`) is a warning.
    /// - Two DirectX 9 extensions share -1010 to -1013. The `INTEL` names are aliases of the `KHR`
    ///   ones here.
    /// - NVIDIA's drivers return -9999 for a fault in a kernel, and Intel's pipes use -1106 and
    ///   -1107. No Khronos header names these, so they are unlisted.
    /// - An event's execution status mixes these codes with 1 to 3 (running, submitted, queued).
    ///   Handle those three first, or they come back as unlisted failures.
    /// - `cl_build_status` (`CL_BUILD_SUCCESS` to `CL_BUILD_IN_PROGRESS`, 0 to -3) is another type.
    #[non_exhaustive]
    pub enum OpenCl {
        /// the call did what was asked
        Success = 0 => CL_SUCCESS: Success,
        /// no device of the requested type is on this platform
        DeviceNotFound = -1 => CL_DEVICE_NOT_FOUND: NoDevice,
        /// the device exists but reports that it cannot be used at present
        DeviceNotAvailable = -2 => CL_DEVICE_NOT_AVAILABLE: NoDevice,
        /// the device has no compiler, so it cannot build from source or intermediate code
        CompilerNotAvailable = -3 => CL_COMPILER_NOT_AVAILABLE: Unsupported,
        /// the storage behind a buffer or image could not be allocated
        MemObjectAllocationFailure = -4 => CL_MEM_OBJECT_ALLOCATION_FAILURE: OutOfMemory,
        /// the device ran short of something that the call or kernel needs
        OutOfResources = -5 => CL_OUT_OF_RESOURCES: Exhausted,
        /// the runtime could not get the memory it needs on the host
        OutOfHostMemory = -6 => CL_OUT_OF_HOST_MEMORY: OutOfMemory,
        /// the event has no timings, as when its queue was made without profiling
        ProfilingInfoNotAvailable = -7 => CL_PROFILING_INFO_NOT_AVAILABLE: InvalidState,
        /// the copy would read and write overlapping parts of one memory object
        MemCopyOverlap = -8 => CL_MEM_COPY_OVERLAP: InvalidArgument,
        /// the source and destination images of a copy differ in format
        ImageFormatMismatch = -9 => CL_IMAGE_FORMAT_MISMATCH: InvalidArgument,
        /// the device cannot work with images in this format
        ImageFormatNotSupported = -10 => CL_IMAGE_FORMAT_NOT_SUPPORTED: Unsupported,
        /// the program did not build; its build log says why
        BuildProgramFailure = -11 => CL_BUILD_PROGRAM_FAILURE: Compile,
        /// the region could not be made visible in the host's address space
        MapFailure = -12 => CL_MAP_FAILURE: Other,
        /// the sub-buffer does not start on the device's base address alignment
        MisalignedSubBufferOffset = -13 => CL_MISALIGNED_SUB_BUFFER_OFFSET: InvalidArgument,
        /// a command that this call waited for failed; that event's status holds the cause
        ExecStatusErrorForEventsInWaitList = -14
            => CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: Other,
        /// the source did not compile; the program's build log says why
        CompileProgramFailure = -15 => CL_COMPILE_PROGRAM_FAILURE: Compile,
        /// the device has no linker to join compiled programs with
        LinkerNotAvailable = -16 => CL_LINKER_NOT_AVAILABLE: Unsupported,
        /// the compiled programs and libraries could not be linked together
        LinkProgramFailure = -17 => CL_LINK_PROGRAM_FAILURE: Compile,
        /// the device knows this way of partitioning but cannot be split any further
        DevicePartitionFailed = -18 => CL_DEVICE_PARTITION_FAILED: Other,
        /// this build of the kernel carries no description of its arguments
        KernelArgInfoNotAvailable = -19 => CL_KERNEL_ARG_INFO_NOT_AVAILABLE: Unsupported,
        /// an argument is wrong in a way that has no code of its own
        InvalidValue = -30 => CL_INVALID_VALUE: InvalidArgument,
        /// the device type argument is none that OpenCL defines
        InvalidDeviceType = -31 => CL_INVALID_DEVICE_TYPE: InvalidArgument,
        /// the handle does not refer to a platform
        InvalidPlatform = -32 => CL_INVALID_PLATFORM: InvalidArgument,
        /// the handle does not refer to a device that this call can use
        InvalidDevice = -33 => CL_INVALID_DEVICE: InvalidArgument,
        /// the context handle is bad, or the objects come from different contexts
        InvalidContext = -34 => CL_INVALID_CONTEXT: InvalidArgument,
        /// the queue properties are legal, but this device does not offer them
        InvalidQueueProperties = -35 => CL_INVALID_QUEUE_PROPERTIES: Unsupported,
        /// the handle does not refer to a live command queue
        InvalidCommandQueue = -36 => CL_INVALID_COMMAND_QUEUE: InvalidArgument,
        /// the host pointer and the memory flags contradict each other
        InvalidHostPtr = -37 => CL_INVALID_HOST_PTR: InvalidArgument,
        /// the handle does not refer to a live buffer, image or pipe that suits the call
        InvalidMemObject = -38 => CL_INVALID_MEM_OBJECT: InvalidArgument,
        /// the image format is missing or holds illegal values
        InvalidImageFormatDescriptor = -39 => CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: InvalidArgument,
        /// the image is larger in some dimension than the device allows
        InvalidImageSize = -40 => CL_INVALID_IMAGE_SIZE: InvalidArgument,
        /// the handle does not refer to a live sampler
        InvalidSampler = -41 => CL_INVALID_SAMPLER: InvalidArgument,
        /// the device does not accept these bytes as a program binary
        InvalidBinary = -42 => CL_INVALID_BINARY: Corrupt,
        /// clBuildProgram rejected its option string
        InvalidBuildOptions = -43 => CL_INVALID_BUILD_OPTIONS: InvalidArgument,
        /// the handle does not refer to a live program
        InvalidProgram = -44 => CL_INVALID_PROGRAM: InvalidArgument,
        /// the program has not had a successful build yet
        InvalidProgramExecutable = -45 => CL_INVALID_PROGRAM_EXECUTABLE: InvalidState,
        /// the program holds no kernel of that name
        InvalidKernelName = -46 => CL_INVALID_KERNEL_NAME: NotFound,
        /// the kernel's signature differs between the devices that it was built for
        InvalidKernelDefinition = -47 => CL_INVALID_KERNEL_DEFINITION: InvalidArgument,
        /// the handle does not refer to a live kernel
        InvalidKernel = -48 => CL_INVALID_KERNEL: InvalidArgument,
        /// the kernel has no argument at that position
        InvalidArgIndex = -49 => CL_INVALID_ARG_INDEX: InvalidArgument,
        /// the value does not suit the kernel argument that it is meant for
        InvalidArgValue = -50 => CL_INVALID_ARG_VALUE: InvalidArgument,
        /// the size given is not that of the kernel argument's type
        InvalidArgSize = -51 => CL_INVALID_ARG_SIZE: InvalidArgument,
        /// the kernel was enqueued before all its arguments had usable values
        InvalidKernelArgs = -52 => CL_INVALID_KERNEL_ARGS: InvalidState,
        /// the launch has no dimensions, or more than the device offers
        InvalidWorkDimension = -53 => CL_INVALID_WORK_DIMENSION: InvalidArgument,
        /// the work-group size as a whole does not suit this kernel or device
        InvalidWorkGroupSize = -54 => CL_INVALID_WORK_GROUP_SIZE: InvalidArgument,
        /// one dimension of the work-group is beyond the device's limit for it
        InvalidWorkItemSize = -55 => CL_INVALID_WORK_ITEM_SIZE: InvalidArgument,
        /// the global offset plus the work size is more than the device can index
        InvalidGlobalOffset = -56 => CL_INVALID_GLOBAL_OFFSET: InvalidArgument,
        /// the wait list disagrees with its count or holds a bad event
        InvalidEventWaitList = -57 => CL_INVALID_EVENT_WAIT_LIST: InvalidArgument,
        /// the handle does not refer to a live event
        InvalidEvent = -58 => CL_INVALID_EVENT: InvalidArgument,
        /// the request is not allowed on this object or device as things stand
        InvalidOperation = -59 => CL_INVALID_OPERATION: InvalidState,
        /// the OpenGL object is unusable, or the memory object was not made from one
        InvalidGlObject = -60 => CL_INVALID_GL_OBJECT: InvalidArgument,
        /// a buffer or sub-buffer cannot be made with this size
        InvalidBufferSize = -61 => CL_INVALID_BUFFER_SIZE: InvalidArgument,
        /// the image or texture has no usable mipmap level of that number
        InvalidMipLevel = -62 => CL_INVALID_MIP_LEVEL: InvalidArgument,
        /// the number of work-items is outside what the device can launch
        InvalidGlobalWorkSize = -63 => CL_INVALID_GLOBAL_WORK_SIZE: InvalidArgument,
        /// the property list has an unknown name, a repeated name or a bad value
        InvalidProperty = -64 => CL_INVALID_PROPERTY: InvalidArgument,
        /// the description of the image's type and shape is missing or illegal
        InvalidImageDescriptor = -65 => CL_INVALID_IMAGE_DESCRIPTOR: InvalidArgument,
        /// clCompileProgram rejected its option string
        InvalidCompilerOptions = -66 => CL_INVALID_COMPILER_OPTIONS: InvalidArgument,
        /// clLinkProgram rejected its option string
        InvalidLinkerOptions = -67 => CL_INVALID_LINKER_OPTIONS: InvalidArgument,
        /// the device cannot be divided into these counts of compute units
        InvalidDevicePartitionCount = -68 => CL_INVALID_DEVICE_PARTITION_COUNT: InvalidArgument,
        /// a pipe cannot be made with this packet size or packet count
        InvalidPipeSize = -69 => CL_INVALID_PIPE_SIZE: InvalidArgument,
        /// the kernel argument needs an on-device queue and was given something else
        InvalidDeviceQueue = -70 => CL_INVALID_DEVICE_QUEUE: InvalidArgument,
        /// the program has no specialization constant with that ID
        InvalidSpecId = -71 => CL_INVALID_SPEC_ID: InvalidArgument,
        /// the value is larger than the limit declared for that kernel argument
        MaxSizeRestrictionExceeded = -72 => CL_MAX_SIZE_RESTRICTION_EXCEEDED: InvalidArgument,
        /// the handle does not refer to a live command buffer
        InvalidCommandBufferKhr = -1138 => CL_INVALID_COMMAND_BUFFER_KHR: InvalidArgument,
        /// the list of sync points disagrees with its count or holds a bad entry
        InvalidSyncPointWaitListKhr = -1139 => CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: InvalidArgument,
        /// a queue, or its device, does not fit the command buffer
        IncompatibleCommandQueueKhr = -1140 => CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: InvalidArgument,
        /// the handle is not a mutable command, or belongs to another command buffer
        InvalidMutableCommandKhr = -1141 => CL_INVALID_MUTABLE_COMMAND_KHR: InvalidArgument,
        /// the loader found no installed OpenCL platform
        PlatformNotFoundKhr = -1001 => CL_PLATFORM_NOT_FOUND_KHR: NoDevice,
        /// the context was shut down, and its unfinished commands with it
        ContextTerminatedKhr = -1121 => CL_CONTEXT_TERMINATED_KHR: Fatal,
        /// device fission knows this scheme but cannot split the device any further
        DevicePartitionFailedExt = -1057 => CL_DEVICE_PARTITION_FAILED_EXT: Other,
        /// the partition needs more compute units than exist, or leaves a part with none
        InvalidPartitionCountExt = -1058 => CL_INVALID_PARTITION_COUNT_EXT: InvalidArgument,
        /// the partition names a compute unit that the device does not have
        InvalidPartitionNameExt = -1059 => CL_INVALID_PARTITION_NAME_EXT: InvalidArgument,
        /// OpenCL does not hold the gralloc buffer: never acquired, or released since
        GrallocResourceNotAcquiredImg = 0x40D4
            => CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: InvalidState,
        /// the memory object was not made from a gralloc buffer
        InvalidGrallocObjectImg = 0x40D5 => CL_INVALID_GRALLOC_OBJECT_IMG: InvalidArgument,
        /// the handle does not refer to a live semaphore that suits the call
        InvalidSemaphoreKhr = -1142 => CL_INVALID_SEMAPHORE_KHR: InvalidArgument,
        /// the kernel stopped itself through arm_terminate_kernel and reported a failure
        CommandTerminatedItselfWithFailureArm = -1108
            => CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: Other,
        /// the handle does not refer to a live accelerator
        InvalidAcceleratorIntel = -1094 => CL_INVALID_ACCELERATOR_INTEL: InvalidArgument,
        /// the accelerator type is unknown, or not the one the kernel argument needs
        InvalidAcceleratorTypeIntel = -1095 => CL_INVALID_ACCELERATOR_TYPE_INTEL: InvalidArgument,
        /// the accelerator's descriptor has the wrong size or illegal values
        InvalidAcceleratorDescriptorIntel = -1096
            => CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: InvalidArgument,
        /// no device in the context has an accelerator of this type
        AcceleratorTypeNotSupportedIntel = -1097
            => CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: Unsupported,
        /// the command, or one that it waited for, was called off before it ran
        CancelledImg = -1126 => CL_CANCELLED_IMG: Cancelled,
        /// the command finished, and a memory error was corrected while it ran
        EccRecoveredImg = 0x40DD => CL_ECC_RECOVERED_IMG: Warning,
        /// the command counts as failed because a page fault occurred while it ran
        PageFaultImg = -1127 => CL_PAGE_FAULT_IMG: Other,
        /// work-group protection caught an error while the command ran
        SafetyFaultImg = -1128 => CL_SAFETY_FAULT_IMG: Other,
        /// the command counts as failed because some other fault occurred while it ran
        GeneralFaultImg = -1129 => CL_GENERAL_FAULT_IMG: Other,
        /// a memory error that could not be corrected occurred while the command ran
        EccUnrecoveredImg = -1130 => CL_ECC_UNRECOVERED_IMG: Corrupt,
        /// the OpenGL context or share group in the properties cannot be used for sharing
        InvalidGlSharegroupReferenceKhr = -1000
            => CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: InvalidArgument,
        /// the EGL image is unusable, or the memory object was not made from one
        InvalidEglObjectKhr = -1093 => CL_INVALID_EGL_OBJECT_KHR: InvalidArgument,
        /// a command used an EGL resource that OpenCL did not hold at the time
        EglResourceNotAcquiredKhr = -1092 => CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: InvalidState,
        /// the Direct3D 10 device cannot share with the chosen OpenCL devices
        InvalidD3d10DeviceKhr = -1002 => CL_INVALID_D3D10_DEVICE_KHR: InvalidArgument,
        /// the Direct3D 10 resource cannot back a memory object, or backs one already
        InvalidD3d10ResourceKhr = -1003 => CL_INVALID_D3D10_RESOURCE_KHR: InvalidArgument,
        /// OpenCL still holds the Direct3D 10 resource from an earlier acquire
        D3d10ResourceAlreadyAcquiredKhr = -1004
            => CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: AlreadyExists,
        /// OpenCL does not hold the Direct3D 10 resource: never acquired, or released since
        D3d10ResourceNotAcquiredKhr = -1005 => CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: InvalidState,
        /// the Direct3D 11 device cannot share with the chosen OpenCL devices
        InvalidD3d11DeviceKhr = -1006 => CL_INVALID_D3D11_DEVICE_KHR: InvalidArgument,
        /// the Direct3D 11 resource cannot back a memory object, or backs one already
        InvalidD3d11ResourceKhr = -1007 => CL_INVALID_D3D11_RESOURCE_KHR: InvalidArgument,
        /// OpenCL still holds the Direct3D 11 resource from an earlier acquire
        D3d11ResourceAlreadyAcquiredKhr = -1008
            => CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: AlreadyExists,
        /// OpenCL does not hold the Direct3D 11 resource: never acquired, or released since
        D3d11ResourceNotAcquiredKhr = -1009 => CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: InvalidState,
        /// the DirectX 9 adapter or device cannot share with the chosen OpenCL devices
        InvalidDx9MediaAdapterKhr = -1010
            => CL_INVALID_DX9_MEDIA_ADAPTER_KHR | CL_INVALID_DX9_DEVICE_INTEL: InvalidArgument,
        /// the DirectX 9 surface is unusable, or the memory object was not made from one
        InvalidDx9MediaSurfaceKhr = -1011
            => CL_INVALID_DX9_MEDIA_SURFACE_KHR | CL_INVALID_DX9_RESOURCE_INTEL: InvalidArgument,
        /// OpenCL still holds the DirectX 9 surface from an earlier acquire
        Dx9MediaSurfaceAlreadyAcquiredKhr = -1012
            => CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR
            | CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: AlreadyExists,
        /// OpenCL does not hold the DirectX 9 surface: never acquired, or released since
        Dx9MediaSurfaceNotAcquiredKhr = -1013
            => CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR
            | CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: InvalidState,
        /// the VA-API display cannot share with the chosen OpenCL devices
        InvalidVaApiMediaAdapterIntel = -1098
            => CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: InvalidArgument,
        /// the VA-API surface is unusable, or the memory object was not made from one
        InvalidVaApiMediaSurfaceIntel = -1099
            => CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: InvalidArgument,
        /// OpenCL still holds the VA-API surface from an earlier acquire
        VaApiMediaSurfaceAlreadyAcquiredIntel = -1100
            => CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: AlreadyExists,
        /// OpenCL does not hold the VA-API surface: never acquired, or released since
        VaApiMediaSurfaceNotAcquiredIntel = -1101
            => CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: InvalidState,
    }
}
