//! From `lib/libc/minimal/include/errno.h` of zephyrproject-rtos/zephyr, commit 6d9dc0bb.

super::errno::domains! {
    version: "6d9dc0bb",
    unsupported: ENOTSUP,
    more_io_kinds: {},

    /// Zephyr's error numbers as `errno` holds them after a socket or POSIX call: `EINVAL` is 22.
    ///
    /// - After a -1, write `Error::new(errno).unwrap_or(EIO)`. `check` would give `Ok` if the call
    ///   left `errno` at 0.
    /// - Most Zephyr functions return the negated number. For those, use [`Zephyr`].
    /// - The numbering is newlib's, and 34 names have another value on Linux: `ETIMEDOUT` is 116,
    ///   and Linux's 110 is `ESHUTDOWN` here. A full C library defines more names.
    /// - `ENOTSUP` (134) and `EOPNOTSUPP` (95) are different codes.
    /// - `EAGAIN`, `EALREADY` and `EINPROGRESS` are pending, not failures. Kernel waits report a
    ///   timeout as `EAGAIN`.
    /// - Old releases numbered the minimal C library's codes differently (`ETIMEDOUT` was 60), and
    ///   this table misreads them.
    "errno-zephyr" => ZephyrErrno,
    /// Zephyr's error numbers as its kernel, drivers and subsystems return them: `EINVAL` is -22.
    ///
    /// - Zero and every positive value are successes, in many functions a count. For the positive
    ///   numbers in `errno`, use [`ZephyrErrno`]: here they would pass as counts.
    /// - Kernel waits such as `k_sem_take` report a timeout as `EAGAIN`, which is pending, not as
    ///   `ETIMEDOUT`. With `K_NO_WAIT` the answer is `EBUSY`, or `ENOMSG` from a message queue.
    /// - `EINPROGRESS` and `EALREADY` are pending too. Many functions also return `EALREADY` for
    ///   work that is done already, and asking again will not change that answer.
    /// - The numbering is newlib's, and 34 names have another value on Linux: `ETIMEDOUT` is -116,
    ///   and Linux's -110 is `ESHUTDOWN` here. A full C library defines more names.
    /// - `ENOTSUP` (-134) and `EOPNOTSUPP` (-95) are different codes.
    /// - Old releases numbered the minimal C library's codes differently (`ETIMEDOUT` was -60), and
    ///   this table misreads them.
    "zephyr" => Zephyr,

    {
        /// the operation is forbidden, or the caller does not own the object
        Eperm = 1 => EPERM: PermissionDenied,
        /// the file, directory or other named entry does not exist
        Enoent = 2 => ENOENT: NotFound,
        /// no thread or other context matches
        Esrch = 3 => ESRCH: NotFound,
        /// the call was cut short before it could finish
        Eintr = 4 => EINTR: Interrupted,
        /// the device or the layer beneath failed to transfer the data
        Eio = 5 => EIO: Io,
        /// the device is absent, or has nothing at that address
        Enxio = 6 => ENXIO: NoDevice,
        /// an argument, or the list of them, is larger than allowed
        E2big = 7 => E2BIG: InvalidArgument,
        /// the file is not in a format that can be executed
        Enoexec = 8 => ENOEXEC: Corrupt,
        /// the file descriptor is not open, or not open for this kind of access
        Ebadf = 9 => EBADF: InvalidArgument,
        /// there is no matching child process to wait for
        Echild = 10 => ECHILD: NotFound,
        /// the wait ran out or the call would have to wait; try again
        Eagain = 11 => EAGAIN | EWOULDBLOCK: Pending,
        /// the memory that the call needs could not be allocated
        Enomem = 12 => ENOMEM: OutOfMemory,
        /// the permissions of the file or object do not allow this access
        Eacces = 13 => EACCES: PermissionDenied,
        /// a pointer leads outside the memory that the caller may use
        Efault = 14 => EFAULT: InvalidArgument,
        /// the call needs a block device and was given something else
        Enotblk = 15 => ENOTBLK: InvalidArgument,
        /// the device or kernel object is in use and the call did not wait for it
        Ebusy = 16 => EBUSY: Busy,
        /// the file or object to be created is there already
        Eexist = 17 => EEXIST: AlreadyExists,
        /// a link or rename cannot cross from one file system to another
        Exdev = 18 => EXDEV: Unsupported,
        /// the device does not exist, or no driver serves it
        Enodev = 19 => ENODEV: NoDevice,
        /// the path names something else where a directory is needed
        Enotdir = 20 => ENOTDIR: InvalidArgument,
        /// the path names a directory, which this call cannot work on
        Eisdir = 21 => EISDIR: InvalidArgument,
        /// an argument has a value that the call does not accept
        Einval = 22 => EINVAL: InvalidArgument,
        /// the whole system has reached its limit of open files
        Enfile = 23 => ENFILE: Exhausted,
        /// no file descriptor is free
        Emfile = 24 => EMFILE: Exhausted,
        /// the file is not a terminal, or does not know this ioctl request
        Enotty = 25 => ENOTTY: Unsupported,
        /// a running program cannot be written to, nor a file run while open for writing
        Etxtbsy = 26 => ETXTBSY: Busy,
        /// the file would grow past the largest size allowed
        Efbig = 27 => EFBIG: Exhausted,
        /// the storage is full, or a table of fixed size has no free entry
        Enospc = 28 => ENOSPC: Exhausted,
        /// the file is a pipe, socket or other stream with no position to seek to
        Espipe = 29 => ESPIPE: Unsupported,
        /// the file system is mounted for reading only
        Erofs = 30 => EROFS: PermissionDenied,
        /// the file or directory has as many hard links as it can have
        Emlink = 31 => EMLINK: Exhausted,
        /// nothing reads from the other end of the pipe or socket any more
        Epipe = 32 => EPIPE: Disconnected,
        /// an argument lies outside the range on which the function is defined
        Edom = 33 => EDOM: InvalidArgument,
        /// the result does not fit the caller's buffer or the numeric type
        Erange = 34 => ERANGE: BufferTooSmall,
        /// no message could be passed without waiting, or one of the wrong type came
        Enomsg = 35 => ENOMSG: NotFound,
        /// waiting for the lock or thread would never end
        Edeadlk = 45 => EDEADLK: InvalidState,
        /// no more file locks can be taken
        Enolck = 46 => ENOLCK: Exhausted,
        /// the call needs a STREAMS device and was given something else
        Enostr = 60 => ENOSTR: InvalidArgument,
        /// the data that was expected is not there
        Enodata = 61 => ENODATA: NotFound,
        /// a timer ran out before the operation finished
        Etime = 62 => ETIME: TimedOut,
        /// the resources for STREAMS are used up
        Enosr = 63 => ENOSR: Exhausted,
        /// the peer or device did not keep to the protocol
        Eproto = 71 => EPROTO: Io,
        /// the message or data is malformed, or failed a check of its integrity
        Ebadmsg = 77 => EBADMSG: Corrupt,
        /// the function is not implemented in this driver or build
        Enosys = 88 => ENOSYS: Unsupported,
        /// the directory still has entries
        Enotempty = 90 => ENOTEMPTY: InvalidState,
        /// the path, or one name in it, is longer than allowed
        Enametoolong = 91 => ENAMETOOLONG: InvalidArgument,
        /// the path has too many symbolic links to follow, or one where none is allowed
        Eloop = 92 => ELOOP: InvalidArgument,
        /// the socket cannot do this operation
        Eopnotsupp = 95 => EOPNOTSUPP: Unsupported,
        /// this family of protocols is not available
        Epfnosupport = 96 => EPFNOSUPPORT: Unsupported,
        /// the peer ended the connection abruptly
        Econnreset = 104 => ECONNRESET: Disconnected,
        /// the network buffers are used up, or a queue is full
        Enobufs = 105 => ENOBUFS: Exhausted,
        /// this family of addresses is not available, or does not suit the socket
        Eafnosupport = 106 => EAFNOSUPPORT: Unsupported,
        /// the protocol does not go with this type of socket
        Eprototype = 107 => EPROTOTYPE: InvalidArgument,
        /// the call needs a socket and the file descriptor is something else
        Enotsock = 108 => ENOTSOCK: InvalidArgument,
        /// the protocol has no such socket option
        Enoprotoopt = 109 => ENOPROTOOPT: Unsupported,
        /// the socket or endpoint was shut down and can send no more
        Eshutdown = 110 => ESHUTDOWN: Disconnected,
        /// the peer turned the connection down, or nothing listens at that address
        Econnrefused = 111 => ECONNREFUSED: Disconnected,
        /// another socket is bound to that address and port
        Eaddrinuse = 112 => EADDRINUSE: AlreadyExists,
        /// the connection was given up on this side
        Econnaborted = 113 => ECONNABORTED: Disconnected,
        /// no route leads to that network
        Enetunreach = 114 => ENETUNREACH: Disconnected,
        /// the local network or its interface is not up
        Enetdown = 115 => ENETDOWN: Disconnected,
        /// the connection or operation did not finish in the time allowed
        Etimedout = 116 => ETIMEDOUT: TimedOut,
        /// the remote host is not running
        Ehostdown = 117 => EHOSTDOWN: Disconnected,
        /// no route leads to that host
        Ehostunreach = 118 => EHOSTUNREACH: Disconnected,
        /// the operation has started and will finish later
        Einprogress = 119 => EINPROGRESS: Pending,
        /// the operation is under way already, or has been done before
        Ealready = 120 => EALREADY: Pending,
        /// the socket has no peer and the call gave no address to send to
        Edestaddrreq = 121 => EDESTADDRREQ: InvalidArgument,
        /// the message is too large to be passed in one piece
        Emsgsize = 122 => EMSGSIZE: InvalidArgument,
        /// the protocol is not available in this address family
        Eprotonosupport = 123 => EPROTONOSUPPORT: Unsupported,
        /// this type of socket is not available
        Esocktnosupport = 124 => ESOCKTNOSUPPORT: Unsupported,
        /// the address cannot be given to the socket
        Eaddrnotavail = 125 => EADDRNOTAVAIL: InvalidArgument,
        /// a reset in the network ended the connection
        Enetreset = 126 => ENETRESET: Disconnected,
        /// the socket has a connection already
        Eisconn = 127 => EISCONN: AlreadyExists,
        /// the call needs a connection and there is none
        Enotconn = 128 => ENOTCONN: Disconnected,
        /// too many references are held
        Etoomanyrefs = 129 => ETOOMANYREFS: Exhausted,
        /// the driver or subsystem does not support this operation or value
        Enotsup = 134 => ENOTSUP: Unsupported,
        /// the bytes are not valid in their encoding
        Eilseq = 138 => EILSEQ: Corrupt,
        /// a value is too large for the type or field that must hold it
        Eoverflow = 139 => EOVERFLOW: BufferTooSmall,
        /// the operation was called off before it finished
        Ecanceled = 140 => ECANCELED: Cancelled,
    }
}
