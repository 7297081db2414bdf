//! From `include/vulkan/vulkan_core.h` of KhronosGroup/Vulkan-Headers 1.4.359, commit f9973cd.

catalog_domain! {
    name: "vulkan",
    success: 0,
    version: "1.4.359",
    __io_kinds: { VK_THREAD_DONE_KHR: InProgress, VK_OPERATION_DEFERRED_KHR: InProgress },
    docs: "https://docs.vulkan.org/refpages/latest/refpages/source/{call}.html",

    /// Status codes of Vulkan and its extensions (`VkResult`).
    ///
    /// - Vulkan calls every positive code a success, but after several of them the output is unset.
    ///   Here they are warnings or pending codes, and `Err` until the caller accepts them.
    /// - After `VK_PIPELINE_COMPILE_REQUIRED`, `VK_INCOMPATIBLE_SHADER_BINARY_EXT` and
    ///   `VK_PIPELINE_BINARY_MISSING_KHR` the object was not made. They are warnings because
    ///   repeating the same call does not help.
    /// - After `VK_OPERATION_DEFERRED_KHR` and `VK_THREAD_DONE_KHR`, the call to repeat is
    ///   `vkGetDeferredOperationResultKHR`, not the one that returned the code.
    /// - A name does not give the class: 1000297000 and 1000482000 have a `VK_ERROR_` alias.
    /// - Extension codes lie a billion or more from zero. 1000483000 and -1000483000 are unrelated.
    /// - `VK_ERROR_SURFACE_LOST_KHR` is `Fatal` for the surface and its swapchains, not for the
    ///   device.
    #[non_exhaustive]
    pub enum Vulkan {
        /// the command did what was asked
        Success = 0 => VK_SUCCESS: Success,
        /// the fence, query, swapchain image or deferred operation is not available yet
        NotReady = 1 => VK_NOT_READY: Pending,
        /// the wait ran out before the awaited thing happened
        Timeout = 2 => VK_TIMEOUT: Pending,
        /// the event that was queried has been signaled
        EventSet = 3 => VK_EVENT_SET: Warning,
        /// the event that was queried is not signaled at present
        EventReset = 4 => VK_EVENT_RESET: Pending,
        /// only part of the result was written, because the caller's array is too short
        Incomplete = 5 => VK_INCOMPLETE: Warning,
        /// the implementation could not get the memory it needs on the host
        OutOfHostMemory = -1 => VK_ERROR_OUT_OF_HOST_MEMORY: OutOfMemory,
        /// the device could not provide the memory that the command needs
        OutOfDeviceMemory = -2 => VK_ERROR_OUT_OF_DEVICE_MEMORY: OutOfMemory,
        /// the object could not be set up, for a reason particular to the driver
        InitializationFailed = -3 => VK_ERROR_INITIALIZATION_FAILED: Other,
        /// the logical or physical device is gone and takes no more work
        DeviceLost = -4 => VK_ERROR_DEVICE_LOST: Fatal,
        /// the memory object could not be made visible in the host's address space
        MemoryMapFailed = -5 => VK_ERROR_MEMORY_MAP_FAILED: Other,
        /// a layer that was asked for is not installed or would not load
        LayerNotPresent = -6 => VK_ERROR_LAYER_NOT_PRESENT: Unsupported,
        /// the instance or device does not offer an extension that was asked for
        ExtensionNotPresent = -7 => VK_ERROR_EXTENSION_NOT_PRESENT: Unsupported,
        /// the device does not offer a feature that was asked for
        FeatureNotPresent = -8 => VK_ERROR_FEATURE_NOT_PRESENT: Unsupported,
        /// no driver is installed, or none suits this version of Vulkan or this request
        IncompatibleDriver = -9 => VK_ERROR_INCOMPATIBLE_DRIVER: NoDevice,
        /// the limit on the number of objects of this type has been reached
        TooManyObjects = -10 => VK_ERROR_TOO_MANY_OBJECTS: Exhausted,
        /// the device cannot work with this format
        FormatNotSupported = -11 => VK_ERROR_FORMAT_NOT_SUPPORTED: Unsupported,
        /// the pool's free space is too scattered to hold the allocation
        FragmentedPool = -12 => VK_ERROR_FRAGMENTED_POOL: OutOfMemory,
        /// something unexpected went wrong, from invalid input or a bug in the driver
        Unknown = -13 => VK_ERROR_UNKNOWN: Other,
        /// a validation layer or the driver caught the call breaking a usage rule
        ValidationFailed = -1000011001
            => VK_ERROR_VALIDATION_FAILED | VK_ERROR_VALIDATION_FAILED_EXT: InvalidArgument,
        /// the pool has no room for the allocation
        OutOfPoolMemory = -1000069000
            => VK_ERROR_OUT_OF_POOL_MEMORY | VK_ERROR_OUT_OF_POOL_MEMORY_KHR: OutOfMemory,
        /// the handle from outside Vulkan is bad, or not of the stated type
        InvalidExternalHandle = -1000072003
            => VK_ERROR_INVALID_EXTERNAL_HANDLE
            | VK_ERROR_INVALID_EXTERNAL_HANDLE_KHR: InvalidArgument,
        /// the requested address cannot be had, or the shader group handle data is stale
        InvalidOpaqueCaptureAddress = -1000257000
            => VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS
            | VK_ERROR_INVALID_DEVICE_ADDRESS_EXT
            | VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS_KHR: InvalidArgument,
        /// free memory is too scattered to make the descriptor pool
        Fragmentation = -1000161000
            => VK_ERROR_FRAGMENTATION | VK_ERROR_FRAGMENTATION_EXT: OutOfMemory,
        /// no pipeline was made: it needs compiling, which the caller ruled out
        PipelineCompileRequired = 1000297000
            => VK_PIPELINE_COMPILE_REQUIRED
            | VK_PIPELINE_COMPILE_REQUIRED_EXT
            | VK_ERROR_PIPELINE_COMPILE_REQUIRED_EXT: Warning,
        /// the application lacks the privilege for a raised queue priority
        NotPermitted = -1000174001
            => VK_ERROR_NOT_PERMITTED
            | VK_ERROR_NOT_PERMITTED_EXT
            | VK_ERROR_NOT_PERMITTED_KHR: PermissionDenied,
        /// the surface is gone and cannot be presented to any more
        SurfaceLostKhr = -1000000000 => VK_ERROR_SURFACE_LOST_KHR: Fatal,
        /// Vulkan or another API has already claimed the window
        NativeWindowInUseKhr = -1000000001 => VK_ERROR_NATIVE_WINDOW_IN_USE_KHR: Busy,
        /// the swapchain still presents, but is no longer an exact fit for its surface
        SuboptimalKhr = 1000001003 => VK_SUBOPTIMAL_KHR: Warning,
        /// the surface has changed, and presenting needs a new swapchain
        OutOfDateKhr = -1000001004 => VK_ERROR_OUT_OF_DATE_KHR: InvalidState,
        /// the swapchain's display cannot share images, as when its image layout differs
        IncompatibleDisplayKhr = -1000003001 => VK_ERROR_INCOMPATIBLE_DISPLAY_KHR: Unsupported,
        /// a shader did not compile or link; the debug report has the details
        InvalidShaderNv = -1000012000 => VK_ERROR_INVALID_SHADER_NV: Compile,
        /// the implementation does not offer this set of image usage flags
        ImageUsageNotSupportedKhr = -1000023000
            => VK_ERROR_IMAGE_USAGE_NOT_SUPPORTED_KHR: Unsupported,
        /// the implementation cannot handle video pictures in this layout
        VideoPictureLayoutNotSupportedKhr = -1000023001
            => VK_ERROR_VIDEO_PICTURE_LAYOUT_NOT_SUPPORTED_KHR: Unsupported,
        /// the implementation does not offer the video profile's codec operation
        VideoProfileOperationNotSupportedKhr = -1000023002
            => VK_ERROR_VIDEO_PROFILE_OPERATION_NOT_SUPPORTED_KHR: Unsupported,
        /// the implementation cannot handle the video profile's format parameters
        VideoProfileFormatNotSupportedKhr = -1000023003
            => VK_ERROR_VIDEO_PROFILE_FORMAT_NOT_SUPPORTED_KHR: Unsupported,
        /// the implementation cannot handle the video profile's settings for its codec
        VideoProfileCodecNotSupportedKhr = -1000023004
            => VK_ERROR_VIDEO_PROFILE_CODEC_NOT_SUPPORTED_KHR: Unsupported,
        /// the implementation cannot work with this version of the Video Std header
        VideoStdVersionNotSupportedKhr = -1000023005
            => VK_ERROR_VIDEO_STD_VERSION_NOT_SUPPORTED_KHR: Unsupported,
        /// the plane layouts and the DRM format modifier do not add up to a valid image
        InvalidDrmFormatModifierPlaneLayoutExt = -1000158000
            => VK_ERROR_INVALID_DRM_FORMAT_MODIFIER_PLANE_LAYOUT_EXT: InvalidArgument,
        /// the swapchain has no slot left for the timing results of this present
        PresentTimingQueueFullExt = -1000208000
            => VK_ERROR_PRESENT_TIMING_QUEUE_FULL_EXT: Exhausted,
        /// the swapchain needs exclusive use of the screen and does not have it now
        FullScreenExclusiveModeLostExt = -1000255000
            => VK_ERROR_FULL_SCREEN_EXCLUSIVE_MODE_LOST_EXT: InvalidState,
        /// the deferred operation is unfinished, and may have work for this thread later
        ThreadIdleKhr = 1000268000 => VK_THREAD_IDLE_KHR: Pending,
        /// the deferred operation is unfinished, but needs no more threads to join it
        ThreadDoneKhr = 1000268001 => VK_THREAD_DONE_KHR: Pending,
        /// some or all of the work was left to the deferred operation
        OperationDeferredKhr = 1000268002 => VK_OPERATION_DEFERRED_KHR: Pending,
        /// the work was done at once, although deferring it was asked for
        OperationNotDeferredKhr = 1000268003 => VK_OPERATION_NOT_DEFERRED_KHR: Warning,
        /// the Video Std parameters break the codec's rules or the implementation's limits
        InvalidVideoStdParametersKhr = -1000299000
            => VK_ERROR_INVALID_VIDEO_STD_PARAMETERS_KHR: InvalidArgument,
        /// no resources are left for another image with fixed-rate compression
        CompressionExhaustedExt = -1000338000 => VK_ERROR_COMPRESSION_EXHAUSTED_EXT: Exhausted,
        /// no shader was made, because this device cannot use the binary
        IncompatibleShaderBinaryExt = 1000482000
            => VK_INCOMPATIBLE_SHADER_BINARY_EXT | VK_ERROR_INCOMPATIBLE_SHADER_BINARY_EXT: Warning,
        /// no pipeline binary was made, because the driver's own cache has no such entry
        PipelineBinaryMissingKhr = 1000483000 => VK_PIPELINE_BINARY_MISSING_KHR: Warning,
        /// the caller's buffer cannot hold all of the data
        NotEnoughSpaceKhr = -1000483000 => VK_ERROR_NOT_ENOUGH_SPACE_KHR: BufferTooSmall,
    }
}
