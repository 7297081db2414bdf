//! From `curand.h` of NVIDIA cuRAND 10.4.2.51.

catalog_domain! {
    name: "curand",
    success: 0,
    version: "10.4.2.51",

    /// Status codes of NVIDIA cuRAND's host interface (`curandStatus_t`).
    ///
    /// - The numbers overlap the CUDA runtime's, with other meanings.
    /// - `CURAND_STATUS_PREEXISTING_FAILURE` blames an earlier CUDA call. `cudaGetLastError` may have
    ///   its code, or 0, so keep this error unless that one is a failure.
    /// - A pseudorandom generator gives normal and log-normal values only in even numbers.
    #[non_exhaustive]
    pub enum CuRand {
        /// the call worked, or the generation was queued
        Success = 0 => CURAND_STATUS_SUCCESS: Success,
        /// the caller was built for another release of the library
        VersionMismatch = 100 => CURAND_STATUS_VERSION_MISMATCH: Unsupported,
        /// the generator was never created
        NotInitialized = 101 => CURAND_STATUS_NOT_INITIALIZED: InvalidState,
        /// the host or the GPU has no room for the generator's state
        AllocationFailed = 102 => CURAND_STATUS_ALLOCATION_FAILED: OutOfMemory,
        /// this kind of generator cannot do that, such as seeding a quasirandom one
        TypeError = 103 => CURAND_STATUS_TYPE_ERROR: InvalidArgument,
        /// a value, such as the number of dimensions, is beyond what is allowed
        OutOfRange = 104 => CURAND_STATUS_OUT_OF_RANGE: InvalidArgument,
        /// the count does not divide by the dimensions, or is odd where pairs are made
        LengthNotMultiple = 105 => CURAND_STATUS_LENGTH_NOT_MULTIPLE: InvalidArgument,
        /// the generator needs 64-bit floating point, which this GPU lacks
        DoublePrecisionRequired = 106 => CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: Unsupported,
        /// the generator's kernel could not be run
        LaunchFailure = 201 => CURAND_STATUS_LAUNCH_FAILURE: Other,
        /// an earlier CUDA call had failed, and its error was still set
        PreexistingFailure = 202 => CURAND_STATUS_PREEXISTING_FAILURE: Other,
        /// the CUDA runtime could not be started
        InitializationFailed = 203 => CURAND_STATUS_INITIALIZATION_FAILED: Other,
        /// this GPU lacks a feature that the call needs
        ArchMismatch = 204 => CURAND_STATUS_ARCH_MISMATCH: Unsupported,
        /// cuRAND failed within itself
        InternalError = 999 => CURAND_STATUS_INTERNAL_ERROR: Internal,
    }
}
