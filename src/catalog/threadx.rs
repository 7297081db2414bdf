//! From `common/inc/tx_api.h` of eclipse-threadx/threadx 6.4.2.

catalog_domain! {
    name: "threadx",
    success: 0,
    notation: Hex,
    version: "6.4.2",

    /// Status codes of the Eclipse ThreadX kernel, once Azure RTOS (`UINT`).
    ///
    /// - There is no code for a timeout. A wait that runs out gives the same answer as
    ///   `TX_NO_WAIT`: `TX_NO_EVENTS`, `TX_QUEUE_EMPTY`, `TX_QUEUE_FULL`, `TX_NO_INSTANCE`,
    ///   `TX_NOT_AVAILABLE` or `TX_NO_MEMORY`. They are failures, not pending.
    /// - 0x10 has two meanings. From `tx_thread_create` it is `TX_START_ERROR`, a wrong argument.
    /// - `TX_SUSPEND_LIFTED` is a warning. `TX_NOT_DONE` is a failure, not a request to wait.
    /// - A build with `TX_DISABLE_ERROR_CHECKING` does not check arguments or callers.
    /// - NetX Duo, FileX and USBX use the same numbers for other conditions.
    #[non_exhaustive]
    pub enum ThreadX {
        /// the call did what was asked
        Success = 0x00 => TX_SUCCESS: Success,
        /// the object was destroyed while the thread waited on it
        Deleted = 0x01 => TX_DELETED: Cancelled,
        /// the pointer is not to a memory pool, or the pool exists already
        PoolError = 0x02 => TX_POOL_ERROR: InvalidArgument,
        /// a pointer is null or unusable, such as a stack that overlaps another
        PtrError = 0x03 => TX_PTR_ERROR: InvalidArgument,
        /// only a thread may wait; elsewhere the call needs TX_NO_WAIT
        WaitError = 0x04 => TX_WAIT_ERROR: InvalidState,
        /// the stack, pool, queue or request is too small or too large
        SizeError = 0x05 => TX_SIZE_ERROR: InvalidArgument,
        /// the pointer is not to a group of event flags, or the group exists already
        GroupError = 0x06 => TX_GROUP_ERROR: InvalidArgument,
        /// the flags that were asked for were not set within the wait
        NoEvents = 0x07 => TX_NO_EVENTS: Busy,
        /// the way to combine the event flags is not one of those defined
        OptionError = 0x08 => TX_OPTION_ERROR: InvalidArgument,
        /// the pointer is not to a queue, or the queue exists already
        QueueError = 0x09 => TX_QUEUE_ERROR: InvalidArgument,
        /// no message arrived within the wait
        QueueEmpty = 0x0a => TX_QUEUE_EMPTY: Busy,
        /// no room for the message came free within the wait
        QueueFull = 0x0b => TX_QUEUE_FULL: Exhausted,
        /// the pointer is not to a semaphore, or the semaphore exists already
        SemaphoreError = 0x0c => TX_SEMAPHORE_ERROR: InvalidArgument,
        /// the semaphore's count stayed at 0 for the whole wait
        NoInstance = 0x0d => TX_NO_INSTANCE: Busy,
        /// the pointer is not to a thread, or the thread exists already
        ThreadError = 0x0e => TX_THREAD_ERROR: InvalidArgument,
        /// the priority is not below TX_MAX_PRIORITIES
        PriorityError = 0x0f => TX_PRIORITY_ERROR: InvalidArgument,
        /// the pool had no room within the wait, or a new thread's auto_start is wrong
        NoMemory = 0x10 => TX_NO_MEMORY | TX_START_ERROR: OutOfMemory,
        /// the thread must finish or be terminated first
        DeleteError = 0x11 => TX_DELETE_ERROR: InvalidState,
        /// the thread was not stopped by tx_thread_suspend
        ResumeError = 0x12 => TX_RESUME_ERROR: InvalidState,
        /// the call may not be made from here, such as from an interrupt or a timer
        CallerError = 0x13 => TX_CALLER_ERROR: InvalidState,
        /// the thread has ended, or cannot be stopped now
        SuspendError = 0x14 => TX_SUSPEND_ERROR: InvalidState,
        /// the pointer is not to a timer, or the timer exists already
        TimerError = 0x15 => TX_TIMER_ERROR: InvalidArgument,
        /// a timer's first period may not be 0
        TickError = 0x16 => TX_TICK_ERROR: InvalidArgument,
        /// the timer is running or spent, or a new timer's auto_activate is wrong
        ActivateError = 0x17 => TX_ACTIVATE_ERROR: InvalidState,
        /// the preemption threshold is less urgent than the thread's priority
        ThreshError = 0x18 => TX_THRESH_ERROR: InvalidArgument,
        /// a suspension that had not yet begun was called off; the thread still waits
        SuspendLifted = 0x19 => TX_SUSPEND_LIFTED: Warning,
        /// tx_thread_wait_abort ended the wait
        WaitAborted = 0x1a => TX_WAIT_ABORTED: Cancelled,
        /// the thread is not sleeping or blocked on anything
        WaitAbortError = 0x1b => TX_WAIT_ABORT_ERROR: InvalidState,
        /// the pointer is not to a mutex, or the mutex exists already
        MutexError = 0x1c => TX_MUTEX_ERROR: InvalidArgument,
        /// another thread held the mutex for the whole wait
        NotAvailable = 0x1d => TX_NOT_AVAILABLE: Busy,
        /// the caller does not hold the mutex that it tried to release
        NotOwned = 0x1e => TX_NOT_OWNED: PermissionDenied,
        /// a new mutex needs TX_INHERIT or TX_NO_INHERIT
        InheritError = 0x1f => TX_INHERIT_ERROR: InvalidArgument,
        /// the thread to be reset has not ended, or tracing is in the wrong state
        NotDone = 0x20 => TX_NOT_DONE: InvalidState,
        /// the semaphore's count is at the given limit already
        CeilingExceeded = 0x21 => TX_CEILING_EXCEEDED: Exhausted,
        /// the limit for a semaphore's count may not be 0
        InvalidCeiling = 0x22 => TX_INVALID_CEILING: InvalidArgument,
        /// this build leaves out the notifications, tracing or statistics
        FeatureNotEnabled = 0xff => TX_FEATURE_NOT_ENABLED: Unsupported,
    }
}
