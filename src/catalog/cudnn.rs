//! From `cudnn_graph.h` of NVIDIA cuDNN 9.20.0.48.

catalog_domain! {
    name: "cudnn",
    success: 0,
    version: "9.20.0.48",

    /// Status codes of NVIDIA cuDNN 9 (`cudnnStatus_t`).
    ///
    /// - Version 8 numbered its codes 0 to 14 (not supported was 9, and is now 3000), so its
    ///   failures are unlisted here. Five of its names live on as deprecated aliases.
    /// - `code / 1000 * 1000` is the category, even of an unlisted code: 2000 for a bad parameter,
    ///   3000 for not supported, 4000 for an internal error and 5000 for failed execution. Kinds go
    ///   code by code, so the failed allocations 4003 and 4004 are `OutOfMemory`.
    /// - `CUDNN_STATUS_RUNTIME_IN_PROGRESS` (1006) is read as `Pending`, though the vendor does not
    ///   say that it is no failure.
    /// - `cudnnGetLastErrorString` gives the reason for a failure.
    #[non_exhaustive]
    pub enum CuDnn {
        /// the call did what was asked
        Success = 0 => CUDNN_STATUS_SUCCESS: Success,
        /// there is no handle yet, or CUDA or the hardware failed while one was made
        NotInitialized = 1001 => CUDNN_STATUS_NOT_INITIALIZED: InvalidState,
        /// the installed parts of cuDNN come from different releases
        SublibraryVersionMismatch = 1002
            => CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
            | CUDNN_STATUS_VERSION_MISMATCH: Unsupported,
        /// the data was serialized in a format that this release does not read
        SerializationVersionMismatch = 1003
            => CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: Unsupported,
        /// the feature is due for removal in the next major release; seen in logged warnings
        Deprecated = 1004 => CUDNN_STATUS_DEPRECATED: Other,
        /// the feature needs a license that is missing, expired or could not be checked
        LicenseError = 1005 => CUDNN_STATUS_LICENSE_ERROR: PermissionDenied,
        /// work in the caller's stream is still running
        RuntimeInProgress = 1006 => CUDNN_STATUS_RUNTIME_IN_PROGRESS: Pending,
        /// a floating-point value overflowed in a kernel
        RuntimeFpOverflow = 1007 => CUDNN_STATUS_RUNTIME_FP_OVERFLOW: Other,
        /// one of the libraries that make up cuDNN could not be loaded
        SublibraryLoadingFailed = 1008 => CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: Unsupported,
        /// an argument is wrong, with no finer cause given
        BadParam = 2000 => CUDNN_STATUS_BAD_PARAM: InvalidArgument,
        /// a pointer that the call needs is null
        BadParamNullPointer = 2002 => CUDNN_STATUS_BAD_PARAM_NULL_POINTER: InvalidArgument,
        /// a pointer lacks the alignment that the call needs
        BadParamMisalignedPointer = 2003
            => CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: InvalidArgument,
        /// a backend descriptor was used before it was finalized
        BadParamNotFinalized = 2004 => CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: InvalidState,
        /// a value lies outside its allowed range
        BadParamOutOfBound = 2005 => CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: InvalidArgument,
        /// a buffer is smaller than the call needs
        BadParamSizeInsufficient = 2006 => CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: BufferTooSmall,
        /// the stream is not the one that the call expects
        BadParamStreamMismatch = 2007 => CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: InvalidArgument,
        /// the shapes of the tensors do not agree
        BadParamShapeMismatch = 2008 => CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: InvalidArgument,
        /// the same entry was given more than once
        BadParamDuplicatedEntries = 2009
            => CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: InvalidArgument,
        /// the attribute's type is unknown or not accepted here
        BadParamAttributeType = 2010 => CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: InvalidArgument,
        /// the CUDA graph is not the one that the call expects
        BadParamCudaGraphMismatch = 2011
            => CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: InvalidArgument,
        /// a descriptor is of the wrong type
        BadParamDescriptorType = 2012 => CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: InvalidArgument,
        /// the library cannot do what was asked, with no finer cause given
        NotSupported = 3000 => CUDNN_STATUS_NOT_SUPPORTED: Unsupported,
        /// the library cannot run a graph with this pattern of operations
        NotSupportedGraphPattern = 3001 => CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: Unsupported,
        /// the operation or graph cannot take tensors of these shapes
        NotSupportedShape = 3002 => CUDNN_STATUS_NOT_SUPPORTED_SHAPE: Unsupported,
        /// the operation cannot take tensors of this data type
        NotSupportedDataType = 3003 => CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: Unsupported,
        /// the operation cannot take tensors in this layout
        NotSupportedLayout = 3004 => CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: Unsupported,
        /// the feature does not work with the installed CUDA driver
        NotSupportedIncompatibleCudaDriver = 3005
            => CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: Unsupported,
        /// the feature does not work with the CUDA runtime in use
        NotSupportedIncompatibleCudart = 3006
            => CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: Unsupported,
        /// the function needs a feature that this GPU's architecture lacks
        NotSupportedArchMismatch = 3007
            => CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH | CUDNN_STATUS_ARCH_MISMATCH: Unsupported,
        /// the CUDA driver library or NVRTC is not on the search path
        NotSupportedRuntimePrerequisiteMissing = 3008
            => CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING
            | CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: Unsupported,
        /// the feature lives in a part of cuDNN that is missing
        NotSupportedSublibraryUnavailable = 3009
            => CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: Unsupported,
        /// the feature needs more shared memory than this GPU has
        NotSupportedSharedMemoryInsufficient = 3010
            => CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: Unsupported,
        /// the feature's rules for padding are not met
        NotSupportedPadding = 3011 => CUDNN_STATUS_NOT_SUPPORTED_PADDING: Unsupported,
        /// the request would need a kernel launch with invalid parameters
        NotSupportedBadLaunchParam = 3012
            => CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: Unsupported,
        /// this engine cannot be used through the native CUDA graph API
        NotSupportedCudaGraphNativeApi = 3013
            => CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: Unsupported,
        /// a dynamic shape is not one that the library can use
        NotSupportedInvalidDynamicShape = 3014
            => CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: Unsupported,
        /// the library failed within itself, with no finer cause given
        InternalError = 4000 => CUDNN_STATUS_INTERNAL_ERROR: Internal,
        /// a kernel built at run time did not compile
        InternalErrorCompilationFailed = 4001
            => CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: Compile,
        /// the library found its own state inconsistent
        InternalErrorUnexpectedValue = 4002
            => CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: Internal,
        /// the library could not allocate host memory
        InternalErrorHostAllocationFailed = 4003
            => CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
            | CUDNN_STATUS_ALLOC_FAILED: OutOfMemory,
        /// the library could not allocate device memory
        InternalErrorDeviceAllocationFailed = 4004
            => CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: OutOfMemory,
        /// the library arrived at invalid parameters for a kernel launch
        InternalErrorBadLaunchParam = 4005
            => CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: Internal,
        /// the library could not set up a texture over the data; free some bound ones
        InternalErrorTextureCreationFailed = 4006
            => CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED
            | CUDNN_STATUS_MAPPING_ERROR: Other,
        /// the work did not run on the GPU, often because a kernel failed to launch
        ExecutionFailed = 5000 => CUDNN_STATUS_EXECUTION_FAILED: Other,
        /// the work did not run because the CUDA driver reported an error
        ExecutionFailedCudaDriver = 5001 => CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: Other,
        /// the work did not run because cuBLAS reported an error
        ExecutionFailedCublas = 5002 => CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: Other,
        /// the work did not run because the CUDA runtime reported an error
        ExecutionFailedCudart = 5003 => CUDNN_STATUS_EXECUTION_FAILED_CUDART: Other,
        /// the work did not run because cuRAND reported an error
        ExecutionFailedCurand = 5004 => CUDNN_STATUS_EXECUTION_FAILED_CURAND: Other,
        /// an argument is wrong (deprecated in favor of CUDNN_STATUS_BAD_PARAM)
        InvalidValue = 2001 => CUDNN_STATUS_INVALID_VALUE: InvalidArgument,
    }
}
