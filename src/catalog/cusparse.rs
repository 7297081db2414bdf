//! From `cusparse.h` of NVIDIA cuSPARSE 12.7.9.17.

catalog_domain! {
    name: "cusparse",
    success: 0,
    version: "12.7.9.17",

    /// Status codes of NVIDIA cuSPARSE (`cusparseStatus_t`).
    ///
    /// - Every code but 0 counts as a failure. That includes `CUSPARSE_STATUS_ZERO_PIVOT` (9),
    ///   which reports on the matrix, so accept it where you expect it.
    /// - Most numbers differ from those of rocSPARSE and cuBLAS: an invalid value is 3 here and 7
    ///   in both.
    /// - No code is `Fatal`. A fault in a kernel can lose the CUDA context all the same: after
    ///   `CUSPARSE_STATUS_EXECUTION_FAILED`, ask the CUDA runtime, and keep this error if that has
    ///   none.
    #[non_exhaustive]
    pub enum CuSparse {
        /// the call did what was asked
        Success = 0 => CUSPARSE_STATUS_SUCCESS: Success,
        /// the library or a descriptor was not set up, or CUDA or the hardware failed to start
        NotInitialized = 1 => CUSPARSE_STATUS_NOT_INITIALIZED: InvalidState,
        /// the library could not allocate host or device memory
        AllocFailed = 2 => CUSPARSE_STATUS_ALLOC_FAILED: OutOfMemory,
        /// an argument has a value that the call does not take, such as a negative size
        InvalidValue = 3 => CUSPARSE_STATUS_INVALID_VALUE: InvalidArgument,
        /// the function needs a feature that this GPU's architecture lacks
        ArchMismatch = 4 => CUSPARSE_STATUS_ARCH_MISMATCH: Unsupported,
        /// a copy to or from the GPU, or the binding of a texture, failed
        MappingError = 5 => CUSPARSE_STATUS_MAPPING_ERROR: Other,
        /// the work did not run on the GPU, often because a kernel failed to launch
        ExecutionFailed = 6 => CUSPARSE_STATUS_EXECUTION_FAILED: Other,
        /// a step inside the library failed; check that no argument was freed too early
        InternalError = 7 => CUSPARSE_STATUS_INTERNAL_ERROR: Internal,
        /// the function does not take the type of matrix that the descriptor names
        MatrixTypeNotSupported = 8 => CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: Unsupported,
        /// a solve or factorization met a diagonal entry that is zero or not stored
        ZeroPivot = 9 => CUSPARSE_STATUS_ZERO_PIVOT: Other,
        /// the library lacks this operation, or this mix of data types
        NotSupported = 10 => CUSPARSE_STATUS_NOT_SUPPORTED: Unsupported,
        /// the problem is too large for the GPU's memory or for the chosen index type
        InsufficientResources = 11 => CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: Exhausted,
    }
}
