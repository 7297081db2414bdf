//! From `nvrtc.h` of NVIDIA NVRTC 13.5.79.

catalog_domain! {
    name: "nvrtc",
    success: 0,
    version: "13.5.79",

    /// Status codes of NVRTC, NVIDIA's run-time CUDA compiler (`nvrtcResult`).
    ///
    /// - The reason for `NVRTC_ERROR_COMPILATION` is in the log that `nvrtcGetProgramLog` gives.
    /// - 13 to 15 are answers of `nvrtcGetPCHCreateStatus` about the precompiled header. 13 (none
    ///   was attempted) is read as a `Warning`, though the vendor does not say that it is no
    ///   failure.
    #[non_exhaustive]
    pub enum Nvrtc {
        /// the call did what was asked
        Success = 0 => NVRTC_SUCCESS: Success,
        /// the compiler could not allocate memory
        OutOfMemory = 1 => NVRTC_ERROR_OUT_OF_MEMORY: OutOfMemory,
        /// nvrtcCreateProgram could not make the program object
        ProgramCreationFailure = 2 => NVRTC_ERROR_PROGRAM_CREATION_FAILURE: Other,
        /// an argument is unusable, such as a null pointer, a bad path or clashing flags
        InvalidInput = 3 => NVRTC_ERROR_INVALID_INPUT: InvalidArgument,
        /// the handle does not refer to a program
        InvalidProgram = 4 => NVRTC_ERROR_INVALID_PROGRAM: InvalidArgument,
        /// a compiler option is not accepted
        InvalidOption = 5 => NVRTC_ERROR_INVALID_OPTION: InvalidArgument,
        /// the source did not compile; the program's log says why
        Compilation = 6 => NVRTC_ERROR_COMPILATION: Compile,
        /// a step that uses the compiler's built-in files or bundled headers failed
        BuiltinOperationFailure = 7 => NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: Other,
        /// name expressions must be added before the program is compiled
        NoNameExpressionsAfterCompilation = 8
            => NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: InvalidState,
        /// lowered names exist only once the program is compiled
        NoLoweredNamesBeforeCompilation = 9
            => NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: InvalidState,
        /// the name expression is not one that was added before compiling
        NameExpressionNotValid = 10 => NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: NotFound,
        /// the compiler failed within itself
        InternalError = 11 => NVRTC_ERROR_INTERNAL_ERROR: Internal,
        /// the file of compile times could not be written
        TimeFileWriteFailed = 12 => NVRTC_ERROR_TIME_FILE_WRITE_FAILED: Io,
        /// no precompiled header was made: none was asked for, or the compiler chose not to
        NoPchCreateAttempted = 13 => NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: Warning,
        /// the heap for precompiled headers is too small; enlarge it and compile anew
        PchCreateHeapExhausted = 14 => NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: OutOfMemory,
        /// an error kept the precompiled header from being made
        PchCreate = 15 => NVRTC_ERROR_PCH_CREATE: Other,
        /// the caller's flow callback stopped the compilation
        Cancelled = 16 => NVRTC_ERROR_CANCELLED: Cancelled,
        /// the time trace file could not be written
        TimeTraceFileWriteFailed = 17 => NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: Io,
        /// another process is installing the bundled headers, and the caller chose not to wait
        Busy = 18 => NVRTC_ERROR_BUSY: Busy,
    }
}
