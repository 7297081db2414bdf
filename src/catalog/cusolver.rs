//! From `cusolver_common.h` of NVIDIA cuSOLVER 12.1.0.51.

catalog_domain! {
    name: "cusolver",
    success: 0,
    version: "12.1.0.51",

    /// Status codes of NVIDIA cuSOLVER (`cusolverStatus_t`).
    ///
    /// - A success says nothing of the mathematics. The dense routines report a singular matrix, or
    ///   a failure to converge, through `info` in device memory.
    /// - The numbers agree with cuSPARSE's up to 8. A zero pivot is 10 here and 9 there.
    /// - The `IRS` codes come from the solvers that refine a result computed in lower precision.
    #[non_exhaustive]
    pub enum CuSolver {
        /// the call worked, or its kernels were queued
        Success = 0 => CUSOLVER_STATUS_SUCCESS: Success,
        /// the handle was never created, or CUDA could not be started for it
        NotInitialized = 1 => CUSOLVER_STATUS_NOT_INITIALIZED: InvalidState,
        /// the host or the GPU has no room for what the call needs
        AllocFailed = 2 => CUSOLVER_STATUS_ALLOC_FAILED: OutOfMemory,
        /// an argument is wrong, such as a negative size or too small a leading dimension
        InvalidValue = 3 => CUSOLVER_STATUS_INVALID_VALUE: InvalidArgument,
        /// this GPU lacks a feature that the routine needs
        ArchMismatch = 4 => CUSOLVER_STATUS_ARCH_MISMATCH: Unsupported,
        /// a copy to or from the GPU, or the binding of a texture, failed
        MappingError = 5 => CUSOLVER_STATUS_MAPPING_ERROR: Other,
        /// one of the routine's kernels could not be run
        ExecutionFailed = 6 => CUSOLVER_STATUS_EXECUTION_FAILED: Other,
        /// a step within the library failed, often a copy or a call to cuBLAS
        InternalError = 7 => CUSOLVER_STATUS_INTERNAL_ERROR: Internal,
        /// the routine does not take the kind of matrix that the descriptor names
        MatrixTypeNotSupported = 8 => CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: Unsupported,
        /// the routine cannot do this combination of types and options
        NotSupported = 9 => CUSOLVER_STATUS_NOT_SUPPORTED: Unsupported,
        /// the factorization met a diagonal entry that it cannot divide by
        ZeroPivot = 10 => CUSOLVER_STATUS_ZERO_PIVOT: Other,
        /// the library's check of its licence failed
        InvalidLicense = 11 => CUSOLVER_STATUS_INVALID_LICENSE: PermissionDenied,
        /// the refinement solver's settings were never created
        IrsParamsNotInitialized = 12 => CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: InvalidState,
        /// one of the refinement solver's settings is wrong
        IrsParamsInvalid = 13 => CUSOLVER_STATUS_IRS_PARAMS_INVALID: InvalidArgument,
        /// the refinement solver cannot pair those highest and lowest precisions
        IrsParamsInvalidPrec = 14 => CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: InvalidArgument,
        /// the method of refinement is not set, or is unknown
        IrsParamsInvalidRefine = 15 => CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: InvalidArgument,
        /// the limit on the refinement's iterations is wrong
        IrsParamsInvalidMaxiter = 16 => CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: InvalidArgument,
        /// the refinement solver failed within itself
        IrsInternalError = 20 => CUSOLVER_STATUS_IRS_INTERNAL_ERROR: Internal,
        /// the refinement solver cannot work with this combination of settings
        IrsNotSupported = 21 => CUSOLVER_STATUS_IRS_NOT_SUPPORTED: Unsupported,
        /// a number in the problem or its settings is beyond the solver's limits
        IrsOutOfRange = 22 => CUSOLVER_STATUS_IRS_OUT_OF_RANGE: InvalidArgument,
        /// refinement by GMRES takes only one right-hand side
        IrsNrhsNotSupportedForRefineGmres = 23
            => CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: Unsupported,
        /// the structure for the refinement solver's results was never created
        IrsInfosNotInitialized = 25 => CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: InvalidState,
        /// the structure for the refinement solver's results must be freed first
        IrsInfosNotDestroyed = 26 => CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: InvalidState,
        /// the system has no unique solution for the refinement solver to find
        IrsMatrixSingular = 30 => CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: Other,
        /// the scratch buffer is smaller than the routine's size query asked for
        InvalidWorkspace = 31 => CUSOLVER_STATUS_INVALID_WORKSPACE: BufferTooSmall,
    }
}
