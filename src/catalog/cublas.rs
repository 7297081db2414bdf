//! From `cublas_api.h` of NVIDIA cuBLAS 13.3.0.5.

catalog_domain! {
    name: "cublas",
    success: 0,
    version: "13.3.0.5",

    /// Status codes of NVIDIA cuBLAS (`cublasStatus_t`).
    ///
    /// - Every code but 0 is a failure, and the numbers have gaps.
    /// - cuSPARSE has many of the same names at other numbers: an invalid value is 7 here and 3
    ///   there.
    /// - No code is `Fatal`. A fault in a kernel can lose the CUDA context all the same: after
    ///   `CUBLAS_STATUS_EXECUTION_FAILED`, ask the CUDA runtime, and keep this error if that has
    ///   none.
    #[non_exhaustive]
    pub enum CuBlas {
        /// the call did what was asked
        Success = 0 => CUBLAS_STATUS_SUCCESS: Success,
        /// cublasCreate was not called, or the CUDA runtime or the hardware failed to start
        NotInitialized = 1 => CUBLAS_STATUS_NOT_INITIALIZED: InvalidState,
        /// the library could not allocate what it needs, usually device memory
        AllocFailed = 3 => CUBLAS_STATUS_ALLOC_FAILED: OutOfMemory,
        /// an argument has a value that the call does not take, such as a negative size
        InvalidValue = 7 => CUBLAS_STATUS_INVALID_VALUE: InvalidArgument,
        /// the function needs a feature that this GPU's architecture lacks
        ArchMismatch = 8 => CUBLAS_STATUS_ARCH_MISMATCH: Unsupported,
        /// a copy to or from the GPU, or the binding of a texture, failed
        MappingError = 11 => CUBLAS_STATUS_MAPPING_ERROR: Other,
        /// the work did not run on the GPU, often because a kernel failed to launch
        ExecutionFailed = 13 => CUBLAS_STATUS_EXECUTION_FAILED: Other,
        /// a step inside the library failed, often a memory copy
        InternalError = 14 => CUBLAS_STATUS_INTERNAL_ERROR: Internal,
        /// the library cannot do what was asked
        NotSupported = 15 => CUBLAS_STATUS_NOT_SUPPORTED: Unsupported,
        /// the feature needs a license that is missing, expired or could not be checked
        LicenseError = 16 => CUBLAS_STATUS_LICENSE_ERROR: PermissionDenied,
    }
}
