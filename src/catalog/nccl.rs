//! From `src/nccl.h.in` of NVIDIA/nccl 2.30.7, commit 5067397c.

catalog_domain! {
    name: "nccl",
    success: 0,
    version: "2.30.7",
    __io_kinds: { ncclInProgress: InProgress },

    /// Status codes of NCCL, NVIDIA's collective communication library (`ncclResult_t`).
    ///
    /// - `ncclInProgress` (7) is not a failure: the operation goes on in the background.
    /// - The count `ncclNumResults` is no code, and each new code takes over its number, as 6, 7
    ///   and 8 did.
    /// - NCCL logs the cause of a failure when `NCCL_DEBUG` is set to `WARN`.
    /// - 1, 2, 3 and 5 are `Fatal`: the communicator must be ended with `ncclCommAbort` and made
    ///   anew. Only `ncclInvalidArgument` is sure to leave it usable. A call that has no
    ///   communicator, such as `ncclGetUniqueId`, loses nothing.
    #[non_exhaustive]
    pub enum Nccl {
        /// the call did what was asked
        Success = 0 => ncclSuccess: Success,
        /// a CUDA call beneath NCCL failed; NCCL_DEBUG=INFO shows which
        UnhandledCudaError = 1 => ncclUnhandledCudaError: Fatal,
        /// a system call beneath NCCL failed; NCCL_DEBUG=INFO shows which
        SystemError = 2 => ncclSystemError: Fatal,
        /// one of NCCL's own checks failed, through a bug in it or damaged memory
        InternalError = 3 => ncclInternalError: Fatal,
        /// an argument has a value that the call does not take
        InvalidArgument = 4 => ncclInvalidArgument: InvalidArgument,
        /// the library was used in a way that it does not allow; NCCL_DEBUG=WARN says how
        InvalidUsage = 5 => ncclInvalidUsage: Fatal,
        /// the network failed, or a remote process ended early
        RemoteError = 6 => ncclRemoteError: Disconnected,
        /// the operation on the communicator is still being queued in the background
        InProgress = 7 => ncclInProgress: Pending,
        /// a wait, such as at a barrier in device code, reached its deadline
        Timeout = 8 => ncclTimeout: TimedOut,
    }
}
