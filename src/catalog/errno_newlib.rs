//! From `sys/errno.h` of newlib 3.3.0.

super::errno::domain_of_errnos! {
    catalog_domain,
    more_io_kinds: { EDEADLOCK: Deadlock, EDQUOT: QuotaExceeded, ESTALE: StaleNetworkFileHandle },
    name: "errno-newlib",
    success: 0,
    version: "3.3.0",

    /// newlib's error numbers as `errno` holds them, under `arm-none-eabi-gcc` and after ESP-IDF's
    /// socket calls: `EINVAL` is 22.
    ///
    /// - Where a C function returns -1 and sets `errno`, write
    ///   `Error::new(errno).unwrap_or(EIO)`. `check` would give `Ok` if it left `errno` at 0.
    /// - Most numbers above 34 differ from Linux's: 113 is `ECONNABORTED`, 118 is `EHOSTUNREACH`
    ///   and `ETIMEDOUT` is 116. Zephyr's agree with these.
    /// - `EAGAIN`, `EALREADY` and `EINPROGRESS` are pending, not failures. lwIP's sockets also
    ///   report a receive timeout as `EAGAIN`.
    /// - `ENOTSUP` (134) and `EOPNOTSUPP` (95) are different codes.
    /// - The names that C sees only under `__LINUX_ERRNO_EXTENSIONS__` are listed too.
    /// - An lwIP built with `LWIP_PROVIDE_ERRNO` uses Linux's numbers instead.
    #[non_exhaustive]
    pub enum NewlibErrno {
        /// the operation is forbidden, or the caller does not own the object
        Eperm = 1 => EPERM: PermissionDenied,
        /// the file, directory or other named entry does not exist
        Enoent = 2 => ENOENT: NotFound,
        /// no process or thread matches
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
        /// the call would have to wait, or a resource is short for now; try again
        Eagain = 11 => EAGAIN | EWOULDBLOCK: Pending,
        /// the memory that the call needs could not be allocated
        Enomem = 12 => ENOMEM: OutOfMemory,
        /// the permissions of the file or object do not allow this access
        Eacces = 13 => EACCES: PermissionDenied,
        /// a pointer leads outside the memory that the caller may use
        Efault = 14 => EFAULT: InvalidArgument,
        /// the call needs a block device and was given something else
        Enotblk = 15 => ENOTBLK: InvalidArgument,
        /// the device or resource is in use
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
        /// the queue holds no message of the type asked for
        Enomsg = 35 => ENOMSG: NotFound,
        /// the message queue, semaphore set or shared memory segment was removed
        Eidrm = 36 => EIDRM: NotFound,
        /// no channel has that number
        Echrng = 37 => ECHRNG: InvalidArgument,
        /// level 2 of the link is out of step
        El2nsync = 38 => EL2NSYNC: Io,
        /// level 3 of the link has stopped
        El3hlt = 39 => EL3HLT: Io,
        /// level 3 of the link was reset
        El3rst = 40 => EL3RST: Io,
        /// no link has that number
        Elnrng = 41 => ELNRNG: InvalidArgument,
        /// no driver is attached for the protocol
        Eunatch = 42 => EUNATCH: NoDevice,
        /// no CSI structure is free
        Enocsi = 43 => ENOCSI: Exhausted,
        /// level 2 of the link has stopped
        El2hlt = 44 => EL2HLT: Io,
        /// waiting for the lock or thread would never end
        Edeadlk = 45 => EDEADLK: InvalidState,
        /// no more file locks can be taken
        Enolck = 46 => ENOLCK: Exhausted,
        /// the exchange is not valid
        Ebade = 50 => EBADE: Other,
        /// the descriptor of the request is not valid
        Ebadr = 51 => EBADR: InvalidArgument,
        /// the exchange has no room left
        Exfull = 52 => EXFULL: Exhausted,
        /// no anode is available
        Enoano = 53 => ENOANO: Other,
        /// the code of the request is not valid
        Ebadrqc = 54 => EBADRQC: InvalidArgument,
        /// the slot is not valid
        Ebadslt = 55 => EBADSLT: InvalidArgument,
        /// waiting for the lock on the file would never end
        Edeadlock = 56 => EDEADLOCK: InvalidState,
        /// the font file is malformed
        Ebfont = 57 => EBFONT: Corrupt,
        /// the call needs a STREAMS device and was given something else
        Enostr = 60 => ENOSTR: InvalidArgument,
        /// the data that was expected is not there
        Enodata = 61 => ENODATA: NotFound,
        /// a timer ran out before the operation finished
        Etime = 62 => ETIME: TimedOut,
        /// the resources for STREAMS are used up
        Enosr = 63 => ENOSR: Exhausted,
        /// this machine has no connection to the network
        Enonet = 64 => ENONET: Disconnected,
        /// an optional component that the call needs is not installed or built in
        Enopkg = 65 => ENOPKG: Unsupported,
        /// the object lies on another machine
        Eremote = 66 => EREMOTE: Other,
        /// the link to the other side was cut
        Enolink = 67 => ENOLINK: Disconnected,
        /// advertising a resource failed
        Eadv = 68 => EADV: Other,
        /// an srmount operation failed
        Esrmnt = 69 => ESRMNT: Other,
        /// communication failed while sending
        Ecomm = 70 => ECOMM: Io,
        /// the peer or device did not keep to the protocol
        Eproto = 71 => EPROTO: Io,
        /// reaching the resource would take more than one remote hop
        Emultihop = 74 => EMULTIHOP: Unsupported,
        /// the inode lies on another machine
        Elbin = 75 => ELBIN: Other,
        /// an error peculiar to RFS occurred
        Edotdot = 76 => EDOTDOT: Other,
        /// the message or data is malformed, or failed a check of its integrity
        Ebadmsg = 77 => EBADMSG: Corrupt,
        /// the file is of a kind or layout that the call cannot use
        Eftype = 79 => EFTYPE: InvalidArgument,
        /// something else on the network has the same name
        Enotuniq = 80 => ENOTUNIQ: AlreadyExists,
        /// the file descriptor is open, but not in a state for this call
        Ebadfd = 81 => EBADFD: InvalidState,
        /// the peer now has another address
        Eremchg = 82 => EREMCHG: Disconnected,
        /// a shared library that the program needs cannot be reached
        Elibacc = 83 => ELIBACC: Unsupported,
        /// a shared library or ELF interpreter is damaged or in an unknown format
        Elibbad = 84 => ELIBBAD: Corrupt,
        /// the a.out file has a damaged .lib section
        Elibscn = 85 => ELIBSCN: Corrupt,
        /// the program needs more shared libraries than can be linked
        Elibmax = 86 => ELIBMAX: Exhausted,
        /// the file is a shared library and cannot be run as a program
        Elibexec = 87 => ELIBEXEC: InvalidArgument,
        /// the function is a stub, or this port does not implement it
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
        /// an earlier request for the same operation has not finished yet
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
        /// the limit on processes was reached
        Eproclim = 130 => EPROCLIM: Exhausted,
        /// a limit on users was reached
        Eusers = 131 => EUSERS: Exhausted,
        /// the quota of disk space, inodes or keys is used up
        Edquot = 132 => EDQUOT: Exhausted,
        /// the file behind the handle is gone, as when it was removed on an NFS server
        Estale = 133 => ESTALE: NotFound,
        /// this operation or value is not available here
        Enotsup = 134 => ENOTSUP: Unsupported,
        /// the drive holds no disk or card
        Enomedium = 135 => ENOMEDIUM: NoDevice,
        /// the bytes are not valid in their encoding
        Eilseq = 138 => EILSEQ: Corrupt,
        /// a value is too large for the type or field that must hold it
        Eoverflow = 139 => EOVERFLOW: BufferTooSmall,
        /// the operation was called off before it finished
        Ecanceled = 140 => ECANCELED: Cancelled,
        /// the robust mutex was not repaired after its owner died and can only be destroyed
        Enotrecoverable = 141 => ENOTRECOVERABLE: Fatal,
        /// the last owner of the robust mutex died; the caller now holds it and must repair it
        Eownerdead = 142 => EOWNERDEAD: Other,
        /// the pipe of a stream failed
        Estrpipe = 143 => ESTRPIPE: Io,
    }
}
