//! From `rocblas-types.h` of ROCm/rocBLAS, commit b520bc83f.

catalog_domain! {
    name: "rocblas",
    success: 0,
    version: "b520bc83f",

    /// Status codes of AMD rocBLAS (`rocblas_status`).
    ///
    /// - Four codes are not failures. 7 means that the work is done, by a slower algorithm. 9 and
    ///   10 answer a call made during a memory size query, which computes nothing. 12 passes
    ///   between the library's own argument checks.
    /// - The numbers match rocSPARSE only from 0 to 6: an invalid value is 11 here and 7 there.
    #[non_exhaustive]
    pub enum RocBlas {
        /// the call did what was asked
        Success = 0 => rocblas_status_success: Success,
        /// the library handle is null or was never created
        InvalidHandle = 1 => rocblas_status_invalid_handle: InvalidArgument,
        /// the library has no implementation of this function
        NotImplemented = 2 => rocblas_status_not_implemented: Unsupported,
        /// a pointer argument is null or otherwise unusable
        InvalidPointer = 3 => rocblas_status_invalid_pointer: InvalidArgument,
        /// a dimension or other size is out of range
        InvalidSize = 4 => rocblas_status_invalid_size: InvalidArgument,
        /// the library could not allocate, copy or free memory
        MemoryError = 5 => rocblas_status_memory_error: OutOfMemory,
        /// the library failed within itself
        InternalError = 6 => rocblas_status_internal_error: Internal,
        /// the work is done, but by a slower algorithm for lack of device memory
        PerfDegraded = 7 => rocblas_status_perf_degraded: Warning,
        /// the calls that start and stop a memory size query are not paired
        SizeQueryMismatch = 8 => rocblas_status_size_query_mismatch: InvalidState,
        /// in a size query, this call needs more device memory than those before it
        SizeIncreased = 9 => rocblas_status_size_increased: Warning,
        /// in a size query, this call needs no more device memory than those before it
        SizeUnchanged = 10 => rocblas_status_size_unchanged: Warning,
        /// an option or other argument has a value that the call does not take
        InvalidValue = 11 => rocblas_status_invalid_value: InvalidArgument,
        /// the argument checks found no reason to stop
        Continue = 12 => rocblas_status_continue: Warning,
        /// the numerics check found a NaN, infinity or denormal in a vector or matrix
        CheckNumericsFail = 13 => rocblas_status_check_numerics_fail: Other,
        /// this build leaves the function out, most likely for lack of Tensile
        ExcludedFromBuild = 14 => rocblas_status_excluded_from_build: Unsupported,
        /// the function needs a feature that this GPU's architecture lacks
        ArchMismatch = 15 => rocblas_status_arch_mismatch: Unsupported,
    }
}
