//! From `zlib.h` of zlib 1.3.2.

catalog_domain! {
    name: "zlib",
    success: 0,
    version: "1.3.2",
    __io_kinds: { Z_BUF_ERROR: Other },

    /// Status codes of zlib (`int`).
    ///
    /// - `Z_OK` from `inflate` or `deflate` means only that it made progress. The stream is whole
    ///   at `Z_STREAM_END`, a warning, so name that in [`accept`](crate::Status::accept).
    /// - `Z_BUF_ERROR` is pending, since a stream can go on after it. It is final when there is no
    ///   more input to give, and from `compress` and `uncompress`, whose buffer was too small.
    /// - `Z_NEED_DICT` is positive but a failure: nothing moves until `inflateSetDictionary`.
    /// - `gzread` and `gzwrite` return a count, not one of these codes. After a failure, write
    ///   `Error::new(code).unwrap_or(Zlib::Z_ERRNO)` for the code from `gzerror`, which can be 0.
    #[non_exhaustive]
    pub enum Zlib {
        /// the call worked, or moved the stream forward
        Ok = 0 => Z_OK: Success,
        /// all the data has been processed, and any checksum is right
        StreamEnd = 1 => Z_STREAM_END: Warning,
        /// decompression cannot start until it is given the preset dictionary
        NeedDict = 2 => Z_NEED_DICT: InvalidState,
        /// reading or writing the file failed, and errno says why
        Errno = -1 => Z_ERRNO: Io,
        /// an argument is wrong, or the z_stream is not set up for this call
        StreamError = -2 => Z_STREAM_ERROR: InvalidArgument,
        /// the input is damaged, or is not in the compressed format that was expected
        DataError = -3 => Z_DATA_ERROR: Corrupt,
        /// the state or the window could not be allocated
        MemError = -4 => Z_MEM_ERROR: OutOfMemory,
        /// nothing can be done without more input, or more room for the output
        BufError = -5 => Z_BUF_ERROR: Pending,
        /// the caller was built with a header that does not suit this library
        VersionError = -6 => Z_VERSION_ERROR: Unsupported,
    }
}
