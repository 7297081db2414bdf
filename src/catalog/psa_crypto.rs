//! From `include/psa/crypto_values.h` of Mbed-TLS/TF-PSA-Crypto 1.0.0, commit 609a7064c.

catalog_domain! {
    name: "psa-crypto",
    success: 0,
    version: "1.0.0",
    __io_kinds: {
        PSA_ERROR_INSUFFICIENT_STORAGE: StorageFull,
        PSA_ERROR_INSUFFICIENT_DATA: UnexpectedEof,
    },

    /// Status codes of the PSA Crypto API (`psa_status_t`).
    ///
    /// - Only 0 is a success. Other PSA APIs share the C type and give meanings to positive values,
    ///   but the crypto API returns none.
    /// - `PSA_OPERATION_INCOMPLETE` is negative but not a failure: an interruptible operation wants
    ///   another call.
    /// - The other PSA APIs' codes are unlisted: -129 to -131 (common), and -156, -160, -161, 1 and
    ///   2 (firmware update). Each API may also use -1 to -128 as it likes.
    /// - Letting a peer tell `PSA_ERROR_INVALID_PADDING` from other outcomes, by the code or by
    ///   timing, can give it a padding oracle.
    #[non_exhaustive]
    pub enum PsaCrypto {
        /// the call did what was asked
        Success = 0 => PSA_SUCCESS: Success,
        /// the call failed for a reason that has no code of its own
        GenericError = -132 => PSA_ERROR_GENERIC_ERROR: Other,
        /// this implementation lacks the operation, algorithm, key type or other parameter
        NotSupported = -134 => PSA_ERROR_NOT_SUPPORTED: Unsupported,
        /// the request is valid, but a policy forbids it
        NotPermitted = -133 => PSA_ERROR_NOT_PERMITTED: PermissionDenied,
        /// the output does not fit; the function's size macro gives a length that is enough
        BufferTooSmall = -138 => PSA_ERROR_BUFFER_TOO_SMALL: BufferTooSmall,
        /// the key or other item to be written is there already
        AlreadyExists = -139 => PSA_ERROR_ALREADY_EXISTS: AlreadyExists,
        /// there is no such key or other item
        DoesNotExist = -140 => PSA_ERROR_DOES_NOT_EXIST: NotFound,
        /// the call is not allowed now, as when a multi-part operation's steps are out of order
        BadState = -137 => PSA_ERROR_BAD_STATE: InvalidState,
        /// an argument is wrong, alone or in combination with the others
        InvalidArgument = -135 => PSA_ERROR_INVALID_ARGUMENT: InvalidArgument,
        /// working memory ran out, on either side of a security boundary
        InsufficientMemory = -141 => PSA_ERROR_INSUFFICIENT_MEMORY: OutOfMemory,
        /// persistent storage has no room for the key, or for a required log entry
        InsufficientStorage = -142 => PSA_ERROR_INSUFFICIENT_STORAGE: Exhausted,
        /// a link to the cryptoprocessor or its memory failed; the action may have been done
        CommunicationFailure = -145 => PSA_ERROR_COMMUNICATION_FAILURE: Io,
        /// persistent storage failed, and keys or other data in it may be lost
        StorageFailure = -146 => PSA_ERROR_STORAGE_FAILURE: Io,
        /// the hardware has a fault, which may pass or last
        HardwareFailure = -147 => PSA_ERROR_HARDWARE_FAILURE: Io,
        /// tampering was noticed: trust no earlier result and stop all security functions
        CorruptionDetected = -151 => PSA_ERROR_CORRUPTION_DETECTED: Fatal,
        /// the hardware that supplies randomness has failed, or gives too little
        InsufficientEntropy = -148 => PSA_ERROR_INSUFFICIENT_ENTROPY: Io,
        /// the check ran to its end, and the signature, MAC or hash does not match
        InvalidSignature = -149 => PSA_ERROR_INVALID_SIGNATURE: Corrupt,
        /// the plaintext that came out of decryption is not padded correctly
        InvalidPadding = -150 => PSA_ERROR_INVALID_PADDING: Corrupt,
        /// the source has less data left than the read asks for
        InsufficientData = -143 => PSA_ERROR_INSUFFICIENT_DATA: Exhausted,
        /// the library can no longer work properly, as after a failed set-up or mutex call
        ServiceFailure = -144 => PSA_ERROR_SERVICE_FAILURE: Internal,
        /// the identifier does not refer to a usable key
        InvalidHandle = -136 => PSA_ERROR_INVALID_HANDLE: InvalidArgument,
        /// persistent storage is damaged, so the key store as a whole is in doubt
        DataCorrupt = -152 => PSA_ERROR_DATA_CORRUPT: Corrupt,
        /// stored data has the wrong format: damaged, or written by an incompatible version
        DataInvalid = -153 => PSA_ERROR_DATA_INVALID: Corrupt,
        /// the interruptible operation has more to do; call again with the same context
        OperationIncomplete = -248 => PSA_OPERATION_INCOMPLETE: Pending,
    }
}
