//! From `ErrorKind` of embedded-io 0.7.1. The numbers are stored in faults, so they never change.

catalog_domain! {
    __io_kinds: {
        IO_CONNECTION_REFUSED: ConnectionRefused,
        IO_CONNECTION_RESET: ConnectionReset,
        IO_CONNECTION_ABORTED: ConnectionAborted,
        IO_ADDR_IN_USE: AddrInUse,
        IO_ADDR_NOT_AVAILABLE: AddrNotAvailable,
        IO_BROKEN_PIPE: BrokenPipe,
        IO_WRITE_ZERO: WriteZero,
    },
    name: "embedded-io",
    success: 0,
    version: "0.7.1",

    /// The variants of embedded-io's `ErrorKind`, under numbers that retcode gave them.
    ///
    /// This feature brings only the table. With the feature `embedded-io-07`, an `ErrorKind`
    /// converts to an error of this domain, and `here()` takes it.
    #[non_exhaustive]
    pub enum EmbeddedIo {
        /// the driver failed for a reason that this table has no row for
        Other = 1 => IO_OTHER: Other,
        /// the file or other thing that was named does not exist
        NotFound = 2 => IO_NOT_FOUND: NotFound,
        /// the caller lacks the right to do that
        PermissionDenied = 3 => IO_PERMISSION_DENIED: PermissionDenied,
        /// the peer turned the connection down
        ConnectionRefused = 4 => IO_CONNECTION_REFUSED: Disconnected,
        /// the peer ended the connection abruptly
        ConnectionReset = 5 => IO_CONNECTION_RESET: Disconnected,
        /// the connection was given up
        ConnectionAborted = 6 => IO_CONNECTION_ABORTED: Disconnected,
        /// the call needs a connection, and there is none
        NotConnected = 7 => IO_NOT_CONNECTED: Disconnected,
        /// another socket is bound to that address
        AddrInUse = 8 => IO_ADDR_IN_USE: Busy,
        /// no interface of this device has that address
        AddrNotAvailable = 9 => IO_ADDR_NOT_AVAILABLE: InvalidArgument,
        /// the other end no longer reads
        BrokenPipe = 10 => IO_BROKEN_PIPE: Disconnected,
        /// the file or other thing to be created is there already
        AlreadyExists = 11 => IO_ALREADY_EXISTS: AlreadyExists,
        /// an argument has a value that the call does not accept
        InvalidInput = 12 => IO_INVALID_INPUT: InvalidArgument,
        /// the data that the call met is malformed
        InvalidData = 13 => IO_INVALID_DATA: Corrupt,
        /// the call gave up at its deadline
        TimedOut = 14 => IO_TIMED_OUT: TimedOut,
        /// the call was cut short, and may be repeated
        Interrupted = 15 => IO_INTERRUPTED: Interrupted,
        /// this platform can never do that
        Unsupported = 16 => IO_UNSUPPORTED: Unsupported,
        /// the driver could not allocate what the call needs
        OutOfMemory = 17 => IO_OUT_OF_MEMORY: OutOfMemory,
        /// the destination could not take a single byte
        WriteZero = 18 => IO_WRITE_ZERO: Exhausted,
    }
}
