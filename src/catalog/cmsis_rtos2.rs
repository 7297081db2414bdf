//! From `CMSIS/RTOS2/Include/cmsis_os2.h` of ARM-software/CMSIS_6, API 2.3.0, commit 7f62ddc8.

catalog_domain! {
    name: "cmsis-rtos2",
    success: 0,
    version: "2.3.0",

    /// Status codes of Arm's CMSIS-RTOS2 interface (`osStatus_t`, always 32 bits wide).
    ///
    /// - The event and thread flags functions return a `uint32_t` that holds either flags or one
    ///   of these codes, from 0xFFFFFFFF downwards. Check it only if its top bit is set.
    /// - A wait that runs out is `osErrorTimeout`, but with a timeout of 0 it is `osErrorResource`.
    /// - `osErrorResource` has the kind `Busy`, yet also covers mistakes that no retry will cure,
    ///   such as releasing another thread's mutex or stopping a timer that is not running.
    /// - `osKernelLock`, `osKernelUnlock` and `osKernelRestoreLock` return 1 for "locked", which
    ///   `check` would take for an error. Check only a negative result of theirs.
    #[non_exhaustive]
    pub enum CmsisRtos2 {
        /// the call did what was asked
        Ok = 0 => osOK: Success,
        /// the call failed for a reason with no code of its own, such as a kernel not yet running
        Error = -1 => osError: Other,
        /// the mutex, token, message or queue slot did not come within the time allowed
        Timeout = -2 => osErrorTimeout: TimedOut,
        /// the object cannot be had without waiting, or is in the wrong state for the call
        Resource = -3 => osErrorResource: Busy,
        /// an object ID or another argument is not valid
        Parameter = -4 => osErrorParameter: InvalidArgument,
        /// the memory that the call needs could not be allocated
        NoMemory = -5 => osErrorNoMemory: OutOfMemory,
        /// the function may not be called from this interrupt handler
        Isr = -6 => osErrorISR: InvalidState,
        /// the calling thread has a lower safety class than the object or operation requires
        SafetyClass = -7 => osErrorSafetyClass: PermissionDenied,
    }
}
