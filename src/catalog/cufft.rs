//! From `cufft.h` of NVIDIA cuFFT 12.2.0.37.

catalog_domain! {
    name: "cufft",
    success: 0,
    version: "12.2.0.37",

    /// Status codes of NVIDIA cuFFT (`cufftResult`).
    ///
    /// - A transform runs after its call has returned, so a fault in it shows in a later CUDA call.
    /// - An earlier fault that lost the CUDA context often shows here as `CUFFT_INTERNAL_ERROR` or
    ///   `CUFFT_EXEC_FAILED`.
    /// - Older releases also had 10 (a missing parameter), 12 (parsing) and 15 (the licence). Those
    ///   are unlisted.
    #[non_exhaustive]
    pub enum CuFft {
        /// the plan was made, or the transform was queued
        Success = 0 => CUFFT_SUCCESS: Success,
        /// the handle is not that of a live plan, or the plan does not suit the call
        InvalidPlan = 1 => CUFFT_INVALID_PLAN: InvalidArgument,
        /// the host or the GPU has no room for the plan or its work area
        AllocFailed = 2 => CUFFT_ALLOC_FAILED: OutOfMemory,
        /// the kind of transform or callback is not one that the call takes
        InvalidType = 3 => CUFFT_INVALID_TYPE: InvalidArgument,
        /// a pointer or another argument is wrong
        InvalidValue = 4 => CUFFT_INVALID_VALUE: InvalidArgument,
        /// the library, or the driver beneath it, failed within itself
        InternalError = 5 => CUFFT_INTERNAL_ERROR: Internal,
        /// the transform's kernels could not be run
        ExecFailed = 6 => CUFFT_EXEC_FAILED: Other,
        /// the library could not start
        SetupFailed = 7 => CUFFT_SETUP_FAILED: Other,
        /// a length, the rank or the batch is not one that can be planned
        InvalidSize = 8 => CUFFT_INVALID_SIZE: InvalidArgument,
        /// a buffer does not start on the boundary that its element type needs
        UnalignedData = 9 => CUFFT_UNALIGNED_DATA: InvalidArgument,
        /// the GPU's number is wrong, or is not the one that the plan was made on
        InvalidDevice = 11 => CUFFT_INVALID_DEVICE: InvalidArgument,
        /// the plan does not allocate its own work area, and was given none
        NoWorkspace = 13 => CUFFT_NO_WORKSPACE: InvalidState,
        /// the library has no code yet for this combination of arguments
        NotImplemented = 14 => CUFFT_NOT_IMPLEMENTED: Unsupported,
        /// the library cannot do this with these arguments or this plan
        NotSupported = 16 => CUFFT_NOT_SUPPORTED: Unsupported,
        /// another library that the plan needs could not be loaded
        MissingDependency = 17 => CUFFT_MISSING_DEPENDENCY: Unsupported,
        /// a kernel that the plan needs did not compile at run time
        NvrtcFailure = 18 => CUFFT_NVRTC_FAILURE: Compile,
        /// a kernel or callback that the plan needs did not link at run time
        NvjitlinkFailure = 19 => CUFFT_NVJITLINK_FAILURE: Compile,
        /// the library that shares memory between processes reported a fault
        NvshmemFailure = 20 => CUFFT_NVSHMEM_FAILURE: Io,
    }
}
