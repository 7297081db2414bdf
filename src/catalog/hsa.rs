//! From `hsa.h` and `hsa_ext_*.h` of AMD's ROCr runtime 6.3.3.

catalog_domain! {
    name: "hsa",
    success: 0,
    notation: Hex,
    version: "6.3.3",

    /// Status codes of the HSA runtime beneath ROCm (`hsa_status_t`), with AMD's extensions.
    ///
    /// - `HSA_STATUS_INFO_BREAK` is a warning. It is how an `hsa_iterate_*` callback says that it
    ///   has found what it wanted, and the call hands it back.
    /// - AMD's own codes are the small ones, from 40 (0x28).
    /// - A fault in a kernel arrives at the queue's error callback, not as the result of a call,
    ///   and leaves that queue unusable.
    #[non_exhaustive]
    pub enum Hsa {
        /// the call did what was asked
        Success = 0x0000 => HSA_STATUS_SUCCESS: Success,
        /// the callback ended the iteration early, on purpose
        InfoBreak = 0x0001 => HSA_STATUS_INFO_BREAK: Warning,
        /// the call failed for a reason that has no code of its own
        Error = 0x1000 => HSA_STATUS_ERROR: Other,
        /// a pointer or value is not one that the call accepts
        InvalidArgument = 0x1001 => HSA_STATUS_ERROR_INVALID_ARGUMENT: InvalidArgument,
        /// the agent does not offer that type of queue
        InvalidQueueCreation = 0x1002 => HSA_STATUS_ERROR_INVALID_QUEUE_CREATION: InvalidArgument,
        /// the region does not hand out memory, or not that much at once
        InvalidAllocation = 0x1003 => HSA_STATUS_ERROR_INVALID_ALLOCATION: InvalidArgument,
        /// the handle names no processor that can do this
        InvalidAgent = 0x1004 => HSA_STATUS_ERROR_INVALID_AGENT: InvalidArgument,
        /// the handle names no area of memory
        InvalidRegion = 0x1005 => HSA_STATUS_ERROR_INVALID_REGION: InvalidArgument,
        /// the handle names no live signal
        InvalidSignal = 0x1006 => HSA_STATUS_ERROR_INVALID_SIGNAL: InvalidArgument,
        /// the pointer leads to no live queue
        InvalidQueue = 0x1007 => HSA_STATUS_ERROR_INVALID_QUEUE: InvalidArgument,
        /// memory, queues or threads ran out, or hsa_init could not open the driver
        OutOfResources = 0x1008 => HSA_STATUS_ERROR_OUT_OF_RESOURCES: Exhausted,
        /// a command in the queue has fields that the processor rejects
        InvalidPacketFormat = 0x1009 => HSA_STATUS_ERROR_INVALID_PACKET_FORMAT: InvalidArgument,
        /// something could not be given back to the system
        ResourceFree = 0x100a => HSA_STATUS_ERROR_RESOURCE_FREE: Other,
        /// hsa_init has not been called, or hsa_shut_down has undone it
        NotInitialized = 0x100b => HSA_STATUS_ERROR_NOT_INITIALIZED: InvalidState,
        /// the runtime or object has been opened too many times
        RefcountOverflow = 0x100c => HSA_STATUS_ERROR_REFCOUNT_OVERFLOW: Exhausted,
        /// the values do not go together, such as code built for another GPU
        IncompatibleArguments = 0x100d => HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS: InvalidArgument,
        /// the position is beyond the end of the list
        InvalidIndex = 0x100e => HSA_STATUS_ERROR_INVALID_INDEX: InvalidArgument,
        /// the handle or the code names no instruction set that the runtime knows
        InvalidIsa = 0x100f => HSA_STATUS_ERROR_INVALID_ISA: InvalidArgument,
        /// the runtime knows no instruction set that is called that
        InvalidIsaName = 0x1017 => HSA_STATUS_ERROR_INVALID_ISA_NAME: NotFound,
        /// the compiled GPU code is damaged, or in a format that cannot be loaded
        InvalidCodeObject = 0x1010 => HSA_STATUS_ERROR_INVALID_CODE_OBJECT: Corrupt,
        /// the handle names no live executable
        InvalidExecutable = 0x1011 => HSA_STATUS_ERROR_INVALID_EXECUTABLE: InvalidArgument,
        /// nothing more can be loaded or defined after hsa_executable_freeze
        FrozenExecutable = 0x1012 => HSA_STATUS_ERROR_FROZEN_EXECUTABLE: InvalidState,
        /// the code has no kernel or variable that is called that
        InvalidSymbolName = 0x1013 => HSA_STATUS_ERROR_INVALID_SYMBOL_NAME: NotFound,
        /// the executable has an address for that variable already
        VariableAlreadyDefined = 0x1014 => HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED: AlreadyExists,
        /// the code uses an external variable that has been given no address
        VariableUndefined = 0x1015 => HSA_STATUS_ERROR_VARIABLE_UNDEFINED: NotFound,
        /// a running kernel trapped, as on a failed assertion
        Exception = 0x1016 => HSA_STATUS_ERROR_EXCEPTION: Fatal,
        /// the handle names no symbol of a code object
        InvalidCodeSymbol = 0x1018 => HSA_STATUS_ERROR_INVALID_CODE_SYMBOL: InvalidArgument,
        /// the handle names no symbol of an executable
        InvalidExecutableSymbol = 0x1019
            => HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL: InvalidArgument,
        /// the descriptor is not open, or cannot be read
        InvalidFile = 0x1020 => HSA_STATUS_ERROR_INVALID_FILE: InvalidArgument,
        /// the handle names no live reader of compiled code
        InvalidCodeObjectReader = 0x1021
            => HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER: InvalidArgument,
        /// the handle names none of an agent's caches
        InvalidCache = 0x1022 => HSA_STATUS_ERROR_INVALID_CACHE: InvalidArgument,
        /// the handle names none of an instruction set's wavefronts
        InvalidWavefront = 0x1023 => HSA_STATUS_ERROR_INVALID_WAVEFRONT: InvalidArgument,
        /// the handle names no live set of signals
        InvalidSignalGroup = 0x1024 => HSA_STATUS_ERROR_INVALID_SIGNAL_GROUP: InvalidArgument,
        /// the call is allowed only while the runtime is being configured
        InvalidRuntimeState = 0x1025 => HSA_STATUS_ERROR_INVALID_RUNTIME_STATE: InvalidState,
        /// a queue has failed so badly that the process may have to end
        Fatal = 0x1026 => HSA_STATUS_ERROR_FATAL: Fatal,
        /// the handle names none of an agent's pools
        InvalidMemoryPool = 0x0028 => HSA_STATUS_ERROR_INVALID_MEMORY_POOL: InvalidArgument,
        /// a kernel used a pointer outside the GPU's whole address space
        MemoryApertureViolation = 0x0029 => HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: Fatal,
        /// a kernel holds machine code that this GPU cannot run
        IllegalInstruction = 0x002a => HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION: Fatal,
        /// a kernel touched a page that is not mapped for it
        MemoryFault = 0x002b => HSA_STATUS_ERROR_MEMORY_FAULT: Fatal,
        /// the mask was applied, without the compute units that this process may not use
        CuMaskReduced = 0x002c => HSA_STATUS_CU_MASK_REDUCED: Warning,
        /// the kernel needs more vector registers than this GPU has
        OutOfRegisters = 0x002d => HSA_STATUS_ERROR_OUT_OF_REGISTERS: Exhausted,
        /// something that the call needs is in use; it may work later
        ResourceBusy = 0x002e => HSA_STATUS_ERROR_RESOURCE_BUSY: Busy,
        /// the handle names no live HSAIL program
        InvalidProgram = 0x2000 => HSA_EXT_STATUS_ERROR_INVALID_PROGRAM: InvalidArgument,
        /// the data is not well-formed HSAIL
        InvalidModule = 0x2001 => HSA_EXT_STATUS_ERROR_INVALID_MODULE: Corrupt,
        /// the HSAIL was built for another address size or profile than its program
        IncompatibleModule = 0x2002 => HSA_EXT_STATUS_ERROR_INCOMPATIBLE_MODULE: InvalidArgument,
        /// the same HSAIL was added to the program before
        ModuleAlreadyIncluded = 0x2003
            => HSA_EXT_STATUS_ERROR_MODULE_ALREADY_INCLUDED: AlreadyExists,
        /// two HSAIL modules disagree about a name that they share
        SymbolMismatch = 0x2004 => HSA_EXT_STATUS_ERROR_SYMBOL_MISMATCH: Compile,
        /// the HSAIL could not be turned into machine code
        FinalizationFailed = 0x2005 => HSA_EXT_STATUS_ERROR_FINALIZATION_FAILED: Compile,
        /// the caller's control directives contradict those in the kernel
        DirectiveMismatch = 0x2006 => HSA_EXT_STATUS_ERROR_DIRECTIVE_MISMATCH: Compile,
        /// the agent cannot use that channel order and type in this way
        ImageFormatUnsupported = 0x3000
            => HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED: Unsupported,
        /// the image's dimensions are beyond the agent's limits
        ImageSizeUnsupported = 0x3001 => HSA_EXT_STATUS_ERROR_IMAGE_SIZE_UNSUPPORTED: Unsupported,
        /// the agent cannot use that distance between rows or slices
        ImagePitchUnsupported = 0x3002 => HSA_EXT_STATUS_ERROR_IMAGE_PITCH_UNSUPPORTED: Unsupported,
        /// the agent cannot sample with that combination of modes
        SamplerDescriptorUnsupported = 0x3003
            => HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED: Unsupported,
    }
}
