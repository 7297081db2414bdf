//! From `asm-generic/errno-base.h`, `asm-generic/errno.h` and `linux/errno.h` of Linux 6.1.195.

super::errno::domains! {
    version: "6.1.195",
    unsupported: EOPNOTSUPP,
    more_io_kinds: { EDQUOT: QuotaExceeded, ESTALE: StaleNetworkFileHandle },

    /// Linux's error numbers as `errno` holds them and the pthread functions return them: `EINVAL`
    /// is 22.
    ///
    /// - Where a C function returns -1 and sets `errno`, write
    ///   `Error::new(errno).unwrap_or(EIO)`. `check` would give `Ok` if it left `errno` at 0.
    /// - For a function that returns the negated number, use [`LinuxKernel`].
    /// - This is the generic numbering, which x86, Arm and RISC-V use. 84 names have another number
    ///   on MIPS, where `ETIMEDOUT` is 145, and 93 on SPARC, so this table misreads those two. On
    ///   PowerPC only `EDEADLOCK` differs: it is 58.
    /// - `EAGAIN`, `EALREADY` and `EINPROGRESS` are pending, not failures.
    /// - The C library's `ENOTSUP` is `EOPNOTSUPP`. 41 and 58 are unused.
    /// - After `EOWNERDEAD` the caller holds the mutex, although the code is a failure.
    "errno-linux" => LinuxErrno,
    /// Linux's error numbers as raw system calls and kernel functions return them: `EINVAL` is -22.
    ///
    /// - Zero and every positive value are successes, often a count or a file descriptor. For the
    ///   positive numbers in `errno`, or from a library that returns them as the pthread functions
    ///   do, use [`LinuxErrno`]: here they would pass as counts.
    /// - The kernel's errors end at -4095, but here every negative value is one. Where a call
    ///   returns an address, as `mmap` does, check only a result from -4095 to -1: on a 32-bit
    ///   target, a high address is negative too.
    /// - This is the generic numbering, so it misreads MIPS and SPARC, as [`LinuxErrno`] does.
    /// - `EAGAIN`, `EALREADY` and `EINPROGRESS` are pending, not failures.
    /// - The codes from -512 downwards are the kernel's own, which [`LinuxErrno`] lacks. They show
    ///   in its log, and `ENOTSUPP` sometimes leaks to programs. `EPROBE_DEFER` and `EIOCBQUEUED`
    ///   are pending.
    "linux-kernel" => LinuxKernel,

    {
        /// the operation is forbidden, or needs a privilege that the caller lacks
        Eperm = 1 => EPERM: PermissionDenied,
        /// the file, directory or other named entry does not exist
        Enoent = 2 => ENOENT: NotFound,
        /// no process or thread matches
        Esrch = 3 => ESRCH: NotFound,
        /// a signal arrived before the call could finish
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
        /// the process has reached its limit of open file descriptors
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
        /// waiting for the lock or thread would never end
        Edeadlk = 35 => EDEADLK | EDEADLOCK: InvalidState,
        /// the path, or one name in it, is longer than allowed
        Enametoolong = 36 => ENAMETOOLONG: InvalidArgument,
        /// no more file locks can be taken
        Enolck = 37 => ENOLCK: Exhausted,
        /// this kernel does not implement the system call
        Enosys = 38 => ENOSYS: Unsupported,
        /// the directory still has entries
        Enotempty = 39 => ENOTEMPTY: InvalidState,
        /// the path has too many symbolic links to follow, or one where none is allowed
        Eloop = 40 => ELOOP: InvalidArgument,
        /// the queue holds no message of the type asked for
        Enomsg = 42 => ENOMSG: NotFound,
        /// the message queue, semaphore set or shared memory segment was removed
        Eidrm = 43 => EIDRM: NotFound,
        /// no channel has that number
        Echrng = 44 => ECHRNG: InvalidArgument,
        /// level 2 of the link is out of step
        El2nsync = 45 => EL2NSYNC: Io,
        /// level 3 of the link has stopped
        El3hlt = 46 => EL3HLT: Io,
        /// level 3 of the link was reset
        El3rst = 47 => EL3RST: Io,
        /// no link has that number
        Elnrng = 48 => ELNRNG: InvalidArgument,
        /// no driver is attached for the protocol
        Eunatch = 49 => EUNATCH: NoDevice,
        /// no CSI structure is free
        Enocsi = 50 => ENOCSI: Exhausted,
        /// level 2 of the link has stopped
        El2hlt = 51 => EL2HLT: Io,
        /// the exchange is not valid
        Ebade = 52 => EBADE: Other,
        /// the descriptor of the request is not valid
        Ebadr = 53 => EBADR: InvalidArgument,
        /// the exchange has no room left
        Exfull = 54 => EXFULL: Exhausted,
        /// no anode is available
        Enoano = 55 => ENOANO: Other,
        /// the code of the request is not valid
        Ebadrqc = 56 => EBADRQC: InvalidArgument,
        /// the slot is not valid
        Ebadslt = 57 => EBADSLT: InvalidArgument,
        /// the font file is malformed
        Ebfont = 59 => EBFONT: Corrupt,
        /// the call needs a STREAMS device and was given something else
        Enostr = 60 => ENOSTR: InvalidArgument,
        /// the data or extended attribute asked for is not there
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
        Emultihop = 72 => EMULTIHOP: Unsupported,
        /// an error peculiar to RFS occurred
        Edotdot = 73 => EDOTDOT: Other,
        /// the message or data is malformed, or failed a check of its integrity
        Ebadmsg = 74 => EBADMSG: Corrupt,
        /// a value is too large for the type or field that must hold it
        Eoverflow = 75 => EOVERFLOW: BufferTooSmall,
        /// something else on the network has the same name
        Enotuniq = 76 => ENOTUNIQ: AlreadyExists,
        /// the file descriptor is open, but not in a state for this call
        Ebadfd = 77 => EBADFD: InvalidState,
        /// the peer now has another address
        Eremchg = 78 => EREMCHG: Disconnected,
        /// a shared library that the program needs cannot be reached
        Elibacc = 79 => ELIBACC: Unsupported,
        /// a shared library or ELF interpreter is damaged or in an unknown format
        Elibbad = 80 => ELIBBAD: Corrupt,
        /// the a.out file has a damaged .lib section
        Elibscn = 81 => ELIBSCN: Corrupt,
        /// the program needs more shared libraries than can be linked
        Elibmax = 82 => ELIBMAX: Exhausted,
        /// the file is a shared library and cannot be run as a program
        Elibexec = 83 => ELIBEXEC: InvalidArgument,
        /// the bytes are not valid in their encoding
        Eilseq = 84 => EILSEQ: Corrupt,
        /// the system call was cut short and should be made again
        Erestart = 85 => ERESTART: Interrupted,
        /// the pipe of a stream failed
        Estrpipe = 86 => ESTRPIPE: Io,
        /// a limit on users was reached
        Eusers = 87 => EUSERS: Exhausted,
        /// the call needs a socket and the file descriptor is something else
        Enotsock = 88 => ENOTSOCK: InvalidArgument,
        /// the socket has no peer and the call gave no address to send to
        Edestaddrreq = 89 => EDESTADDRREQ: InvalidArgument,
        /// the message is too large to be passed in one piece
        Emsgsize = 90 => EMSGSIZE: InvalidArgument,
        /// the protocol does not go with this type of socket
        Eprototype = 91 => EPROTOTYPE: InvalidArgument,
        /// the protocol has no such socket option
        Enoprotoopt = 92 => ENOPROTOOPT: Unsupported,
        /// the protocol is not available in this address family
        Eprotonosupport = 93 => EPROTONOSUPPORT: Unsupported,
        /// this type of socket is not available
        Esocktnosupport = 94 => ESOCKTNOSUPPORT: Unsupported,
        /// the socket, file or device cannot do this operation
        Eopnotsupp = 95 => EOPNOTSUPP: Unsupported,
        /// this family of protocols is not available
        Epfnosupport = 96 => EPFNOSUPPORT: Unsupported,
        /// this family of addresses is not available, or does not suit the socket
        Eafnosupport = 97 => EAFNOSUPPORT: Unsupported,
        /// another socket is bound to that address and port
        Eaddrinuse = 98 => EADDRINUSE: AlreadyExists,
        /// the address is not one of this machine's, or no local port is free
        Eaddrnotavail = 99 => EADDRNOTAVAIL: InvalidArgument,
        /// the local network or its interface is not up
        Enetdown = 100 => ENETDOWN: Disconnected,
        /// no route leads to that network
        Enetunreach = 101 => ENETUNREACH: Disconnected,
        /// a reset in the network ended the connection
        Enetreset = 102 => ENETRESET: Disconnected,
        /// the connection was given up on this side
        Econnaborted = 103 => ECONNABORTED: Disconnected,
        /// the peer ended the connection abruptly
        Econnreset = 104 => ECONNRESET: Disconnected,
        /// the network buffers are used up, or a queue is full
        Enobufs = 105 => ENOBUFS: Exhausted,
        /// the socket has a connection already
        Eisconn = 106 => EISCONN: AlreadyExists,
        /// the call needs a connection and there is none
        Enotconn = 107 => ENOTCONN: Disconnected,
        /// the socket or endpoint was shut down and can send no more
        Eshutdown = 108 => ESHUTDOWN: Disconnected,
        /// too many references are held, such as file descriptors in flight on a socket
        Etoomanyrefs = 109 => ETOOMANYREFS: Exhausted,
        /// the connection or operation did not finish in the time allowed
        Etimedout = 110 => ETIMEDOUT: TimedOut,
        /// the peer turned the connection down, or nothing listens at that address
        Econnrefused = 111 => ECONNREFUSED: Disconnected,
        /// the remote host is not running
        Ehostdown = 112 => EHOSTDOWN: Disconnected,
        /// no route leads to that host
        Ehostunreach = 113 => EHOSTUNREACH: Disconnected,
        /// an earlier request for the same operation has not finished yet
        Ealready = 114 => EALREADY: Pending,
        /// the operation has started and will finish later
        Einprogress = 115 => EINPROGRESS: Pending,
        /// the file behind the handle is gone, as when it was removed on an NFS server
        Estale = 116 => ESTALE: NotFound,
        /// the metadata of the file system is damaged and must be repaired
        Euclean = 117 => EUCLEAN: Corrupt,
        /// the call needs a XENIX named file and was given something else
        Enotnam = 118 => ENOTNAM: InvalidArgument,
        /// the XENIX semaphores are used up
        Enavail = 119 => ENAVAIL: Exhausted,
        /// the file is a XENIX named file, which this call cannot work on
        Eisnam = 120 => EISNAM: InvalidArgument,
        /// the transfer failed at the remote host or device
        Eremoteio = 121 => EREMOTEIO: Io,
        /// the quota of disk space, inodes or keys is used up
        Edquot = 122 => EDQUOT: Exhausted,
        /// the drive holds no disk or card
        Enomedium = 123 => ENOMEDIUM: NoDevice,
        /// the disk or card in the drive is of the wrong type
        Emediumtype = 124 => EMEDIUMTYPE: Unsupported,
        /// the operation was called off before it finished
        Ecanceled = 125 => ECANCELED: Cancelled,
        /// the key that the call needs was not found
        Enokey = 126 => ENOKEY: NotFound,
        /// the key is past its time of expiry
        Ekeyexpired = 127 => EKEYEXPIRED: PermissionDenied,
        /// the key was withdrawn and may not be used
        Ekeyrevoked = 128 => EKEYREVOKED: PermissionDenied,
        /// the key or signature was not accepted
        Ekeyrejected = 129 => EKEYREJECTED: PermissionDenied,
        /// the last owner of the robust mutex died; the caller now holds it and must repair it
        Eownerdead = 130 => EOWNERDEAD: Other,
        /// the robust mutex was not repaired after its owner died and can only be destroyed
        Enotrecoverable = 131 => ENOTRECOVERABLE: Fatal,
        /// the radio is turned off by a hardware or software kill switch
        Erfkill = 132 => ERFKILL: NoDevice,
        /// a hardware fault has damaged the page of memory
        Ehwpoison = 133 => EHWPOISON: Corrupt,
    }

    negated only, with io_kinds { EIOCBQUEUED: InProgress } {
        /// a signal arrived; the system call is made again if its handler allows that
        Erestartsys = -512 => ERESTARTSYS: Interrupted,
        /// a signal arrived; the system call is always made again
        Erestartnointr = -513 => ERESTARTNOINTR: Interrupted,
        /// a signal arrived; the system call is made again unless a handler runs
        Erestartnohand = -514 => ERESTARTNOHAND: Interrupted,
        /// this driver does not know the ioctl request, though another layer may
        Enoioctlcmd = -515 => ENOIOCTLCMD: Unsupported,
        /// a signal arrived; the call goes on from saved state, as a timed sleep does
        ErestartRestartblock = -516 => ERESTART_RESTARTBLOCK: Interrupted,
        /// something that the device needs is not there yet; it will be probed again
        EprobeDefer = -517 => EPROBE_DEFER: Pending,
        /// the cached name led to a file that is gone, so the path is looked up anew
        Eopenstale = -518 => EOPENSTALE: NotFound,
        /// the file system does not know that mount option
        Enoparam = -519 => ENOPARAM: Unsupported,
        /// the NFS server does not recognize the file handle as one of its own
        Ebadhandle = -521 => EBADHANDLE: InvalidArgument,
        /// the file changed on the NFS server before its attributes could be set
        Enotsync = -522 => ENOTSYNC: InvalidState,
        /// the position in an NFS directory listing is no longer valid
        Ebadcookie = -523 => EBADCOOKIE: InvalidState,
        /// the driver or NFS server cannot do this; programs know it as EOPNOTSUPP
        Enotsupp = -524 => ENOTSUPP: Unsupported,
        /// the reply does not fit the room that the request allowed for it
        Etoosmall = -525 => ETOOSMALL: BufferTooSmall,
        /// the NFS server failed in a way that the protocol has no code for
        Eserverfault = -526 => ESERVERFAULT: Other,
        /// the NFS server cannot create that kind of file
        Ebadtype = -527 => EBADTYPE: Unsupported,
        /// the NFS server needs longer, as when it must fetch the file from slow storage
        Ejukebox = -528 => EJUKEBOX: Busy,
        /// the transfer has started, and its completion callback will give the result
        Eiocbqueued = -529 => EIOCBQUEUED: Pending,
        /// the NFS server is taking back the layout or delegation that the request needs
        Erecallconflict = -530 => ERECALLCONFLICT: Busy,
        /// the NFS server no longer lets clients take back the locks that they held
        Enograce = -531 => ENOGRACE: InvalidState,
    }
}
