//! From `rocsparse-types.h` of ROCm/rocSPARSE, commit 1c69e401.

catalog_domain! {
    name: "rocsparse",
    success: 0,
    version: "1c69e401",

    /// Status codes of AMD rocSPARSE (`rocsparse_status`).
    ///
    /// - `rocsparse_status_continue` (14) is not a failure. The library passes it between its own
    ///   argument checks.
    /// - `rocsparse_status_zero_pivot` (9) is how the `*_zero_pivot` queries report on the matrix.
    ///   It counts as a failure, so accept it where you expect it.
    /// - The numbers match rocBLAS only from 0 to 6. `rocsparse_data_status` is another enum.
    #[non_exhaustive]
    pub enum RocSparse {
        /// the call did what was asked
        Success = 0 => rocsparse_status_success: Success,
        /// the library handle is null or was never created
        InvalidHandle = 1 => rocsparse_status_invalid_handle: InvalidArgument,
        /// the library lacks this function, or this mix of types and options
        NotImplemented = 2 => rocsparse_status_not_implemented: Unsupported,
        /// a pointer argument is null or otherwise unusable
        InvalidPointer = 3 => rocsparse_status_invalid_pointer: InvalidArgument,
        /// a dimension or count is out of range
        InvalidSize = 4 => rocsparse_status_invalid_size: InvalidArgument,
        /// the library could not allocate, copy or free memory
        MemoryError = 5 => rocsparse_status_memory_error: OutOfMemory,
        /// the library failed within itself
        InternalError = 6 => rocsparse_status_internal_error: Internal,
        /// an option or other argument has a value that the call does not take
        InvalidValue = 7 => rocsparse_status_invalid_value: InvalidArgument,
        /// the library cannot run this on the GPU's architecture
        ArchMismatch = 8 => rocsparse_status_arch_mismatch: Unsupported,
        /// a solve or factorization met a diagonal entry that is zero or not stored
        ZeroPivot = 9 => rocsparse_status_zero_pivot: Other,
        /// a matrix or vector descriptor was used before its setup
        NotInitialized = 10 => rocsparse_status_not_initialized: InvalidState,
        /// the operands' index types disagree, or an index does not fit its type
        TypeMismatch = 11 => rocsparse_status_type_mismatch: InvalidArgument,
        /// the routine takes only matrices whose indices are sorted
        RequiresSortedStorage = 12 => rocsparse_status_requires_sorted_storage: InvalidArgument,
        /// the library caught an unexpected C++ exception
        ThrownException = 13 => rocsparse_status_thrown_exception: Internal,
        /// the argument checks found no reason to stop
        Continue = 14 => rocsparse_status_continue: Warning,
    }
}
