//! The errno of the system that the program is built for. The numbers are the `libc` crate's.

/// Declares the domain from groups of rows, each under the `cfg` of the systems that have them.
macro_rules! domain_of_groups {
    ($(#[cfg $systems:tt] {$($(#$doc:tt)* $Variant:ident => $NAME:ident $(| $ALIAS:ident)* : $kind:ident,)+})+) => {
        // The numbers differ between systems. So a fault knows this domain by its rows, as it knows
        // a user's own, and the command has no table for it.
        super::errno::domain_of_errnos! {
            crate::domain,
            more_io_kinds: {
                #[cfg(unix)] EDQUOT: QuotaExceeded,
                #[cfg(unix)] ESTALE: StaleNetworkFileHandle,
            },
            name: "errno",
            success: 0,

            /// The errno of the system that the program is built for: `EAGAIN` is 11 on Linux and
            /// 35 on macOS.
            ///
            /// ```
            /// use retcode::catalog::Errno;
            ///
            /// let error = std::io::Error::from(Errno::ENOENT);
            /// assert_eq!(error.raw_os_error(), Some(2));
            /// ```
            ///
            /// - After a call that returns -1 and sets `errno`, use `Errno::last`.
            /// - A library that returns errno beside codes of its own can
            ///   [include](crate::domain!#codes-made-of-parts) this domain.
            /// - It has the names that POSIX lists, and most others of Linux, Apple's systems and
            ///   the BSDs. Any other number is unlisted.
            /// - On Windows it holds the C runtime's numbers, which are not those of `GetLastError`.
            ///   There it has no `last`, and its `io::Error` has no `raw_os_error`.
            #[non_exhaustive]
            pub enum Errno {$($(
                $(#$doc)*
                #[cfg $systems]
                $Variant = libc::$NAME => $NAME $(| $ALIAS)* : $kind,
            )+)+}
        }
    };
}

impl Errno {
    /// The calling thread's errno. Read it before any other call can change it.
    ///
    /// It is never a success. If the call that failed left errno at 0, this is the unlisted code
    /// `i32::MIN`.
    #[cfg(unix)]
    #[must_use]
    pub fn last() -> crate::Error<Self> {
        let errno = std::io::Error::last_os_error().raw_os_error();
        let unknown = crate::__private::failure(i32::MIN);
        errno.and_then(crate::Error::new).unwrap_or(unknown)
    }
}

super::errno::errno_from_kind!(Errno EOPNOTSUPP);

domain_of_groups! {
    #[cfg(true)] {
        /// the operation is forbidden, or needs a privilege that the caller lacks
        Eperm => EPERM: PermissionDenied,
        /// the file, directory or other named entry does not exist
        Enoent => ENOENT: NotFound,
        /// no process or thread matches
        Esrch => ESRCH: NotFound,
        /// a signal arrived before the call could finish
        Eintr => EINTR: Interrupted,
        /// the device or the layer beneath failed to transfer the data
        Eio => EIO: Io,
        /// the device is absent, or has nothing at that address
        Enxio => ENXIO: NoDevice,
        /// an argument, or the list of them, is larger than allowed
        E2big => E2BIG: InvalidArgument,
        /// the file is not in a format that can be executed
        Enoexec => ENOEXEC: Corrupt,
        /// the file descriptor is not open, or not open for this kind of access
        Ebadf => EBADF: InvalidArgument,
        /// there is no matching child process to wait for
        Echild => ECHILD: NotFound,
        /// the memory that the call needs could not be allocated
        Enomem => ENOMEM: OutOfMemory,
        /// the permissions of the file or object do not allow this access
        Eacces => EACCES: PermissionDenied,
        /// a pointer leads outside the memory that the caller may use
        Efault => EFAULT: InvalidArgument,
        /// the device or resource is in use
        Ebusy => EBUSY: Busy,
        /// the file or object to be created is there already
        Eexist => EEXIST: AlreadyExists,
        /// a link or rename cannot cross from one file system to another
        Exdev => EXDEV: Unsupported,
        /// the device does not exist, or no driver serves it
        Enodev => ENODEV: NoDevice,
        /// the path names something else where a directory is needed
        Enotdir => ENOTDIR: InvalidArgument,
        /// the path names a directory, which this call cannot work on
        Eisdir => EISDIR: InvalidArgument,
        /// an argument has a value that the call does not accept
        Einval => EINVAL: InvalidArgument,
        /// the whole system has reached its limit of open files
        Enfile => ENFILE: Exhausted,
        /// the process has reached its limit of open file descriptors
        Emfile => EMFILE: Exhausted,
        /// the file is not a terminal, or does not know this ioctl request
        Enotty => ENOTTY: Unsupported,
        /// a running program cannot be written to, nor a file run while open for writing
        Etxtbsy => ETXTBSY: Busy,
        /// the file would grow past the largest size allowed
        Efbig => EFBIG: Exhausted,
        /// the storage is full, or a table of fixed size has no free entry
        Enospc => ENOSPC: Exhausted,
        /// the file is a pipe, socket or other stream with no position to seek to
        Espipe => ESPIPE: Unsupported,
        /// the file system is mounted for reading only
        Erofs => EROFS: PermissionDenied,
        /// the file or directory has as many hard links as it can have
        Emlink => EMLINK: Exhausted,
        /// nothing reads from the other end of the pipe or socket any more
        Epipe => EPIPE: Disconnected,
        /// an argument lies outside the range on which the function is defined
        Edom => EDOM: InvalidArgument,
        /// the result does not fit the caller's buffer or the numeric type
        Erange => ERANGE: BufferTooSmall,
        /// waiting for the lock or thread would never end
        Edeadlk => EDEADLK: InvalidState,
        /// the path, or one name in it, is longer than allowed
        Enametoolong => ENAMETOOLONG: InvalidArgument,
        /// no more file locks can be taken
        Enolck => ENOLCK: Exhausted,
        /// the system does not implement the call
        Enosys => ENOSYS: Unsupported,
        /// the directory still has entries
        Enotempty => ENOTEMPTY: InvalidState,
        /// the path has too many symbolic links to follow, or one where none is allowed
        Eloop => ELOOP: InvalidArgument,
        /// the queue holds no message of the type asked for
        Enomsg => ENOMSG: NotFound,
        /// the message queue, semaphore set or shared memory segment was removed
        Eidrm => EIDRM: NotFound,
        /// the peer or device did not keep to the protocol
        Eproto => EPROTO: Io,
        /// the message or data is malformed, or failed a check of its integrity
        Ebadmsg => EBADMSG: Corrupt,
        /// a value is too large for the type or field that must hold it
        Eoverflow => EOVERFLOW: BufferTooSmall,
        /// the bytes are not valid in their encoding
        Eilseq => EILSEQ: Corrupt,
        /// the call needs a socket and the file descriptor is something else
        Enotsock => ENOTSOCK: InvalidArgument,
        /// the socket has no peer and the call gave no address to send to
        Edestaddrreq => EDESTADDRREQ: InvalidArgument,
        /// the message is too large to be passed in one piece
        Emsgsize => EMSGSIZE: InvalidArgument,
        /// the protocol does not go with this type of socket
        Eprototype => EPROTOTYPE: InvalidArgument,
        /// the protocol has no such socket option
        Enoprotoopt => ENOPROTOOPT: Unsupported,
        /// the protocol is not available in this address family
        Eprotonosupport => EPROTONOSUPPORT: Unsupported,
        /// this family of addresses is not available, or does not suit the socket
        Eafnosupport => EAFNOSUPPORT: Unsupported,
        /// another socket is bound to that address and port
        Eaddrinuse => EADDRINUSE: AlreadyExists,
        /// the address is not one of this machine's, or no local port is free
        Eaddrnotavail => EADDRNOTAVAIL: InvalidArgument,
        /// the local network or its interface is not up
        Enetdown => ENETDOWN: Disconnected,
        /// no route leads to that network
        Enetunreach => ENETUNREACH: Disconnected,
        /// a reset in the network ended the connection
        Enetreset => ENETRESET: Disconnected,
        /// the connection was given up on this side
        Econnaborted => ECONNABORTED: Disconnected,
        /// the peer ended the connection abruptly
        Econnreset => ECONNRESET: Disconnected,
        /// the network buffers are used up, or a queue is full
        Enobufs => ENOBUFS: Exhausted,
        /// the socket has a connection already
        Eisconn => EISCONN: AlreadyExists,
        /// the call needs a connection and there is none
        Enotconn => ENOTCONN: Disconnected,
        /// the connection or operation did not finish in the time allowed
        Etimedout => ETIMEDOUT: TimedOut,
        /// the peer turned the connection down, or nothing listens at that address
        Econnrefused => ECONNREFUSED: Disconnected,
        /// no route leads to that host
        Ehostunreach => EHOSTUNREACH: Disconnected,
        /// an earlier request for the same operation has not finished yet
        Ealready => EALREADY: Pending,
        /// the operation has started and will finish later
        Einprogress => EINPROGRESS: Pending,
        /// the operation was called off before it finished
        Ecanceled => ECANCELED: Cancelled,
        /// the last owner of the robust mutex died; the caller now holds it and must repair it
        Eownerdead => EOWNERDEAD: Other,
        /// the robust mutex was not repaired after its owner died and can only be destroyed
        Enotrecoverable => ENOTRECOVERABLE: Fatal,
    }
    #[cfg(unix)] {
        /// the call would have to wait, or a resource is short for now; try again
        Eagain => EAGAIN | EWOULDBLOCK: Pending,
        /// this family of protocols is not available
        Epfnosupport => EPFNOSUPPORT: Unsupported,
        /// too many references are held, such as file descriptors in flight on a socket
        Etoomanyrefs => ETOOMANYREFS: Exhausted,
        /// the remote host is not running
        Ehostdown => EHOSTDOWN: Disconnected,
        /// the file behind the handle is gone, as when it was removed on an NFS server
        Estale => ESTALE: NotFound,
        /// the quota of disk space, inodes or keys is used up
        Edquot => EDQUOT: Exhausted,
    }
    #[cfg(windows)] {
        /// a resource is short for now; try again
        Eagain => EAGAIN: Pending,
        /// the call would have to wait; try again
        Ewouldblock => EWOULDBLOCK: Pending,
    }
    #[cfg(any(target_os = "linux", target_os = "android", target_os = "freebsd", target_os = "dragonfly"))] {
        /// the socket, file or device cannot do this operation
        Eopnotsupp => EOPNOTSUPP | ENOTSUP: Unsupported,
    }
    #[cfg(any(windows, target_vendor = "apple", target_os = "netbsd", target_os = "openbsd", target_os = "illumos", target_os = "espidf", target_os = "nuttx"))] {
        /// the file, device or system cannot do this operation
        Enotsup => ENOTSUP: Unsupported,
    }
    #[cfg(not(any(target_os = "linux", target_os = "android", target_os = "freebsd", target_os = "dragonfly")))] {
        /// the socket cannot do this operation
        Eopnotsupp => EOPNOTSUPP: Unsupported,
    }
    #[cfg(any(target_os = "linux", target_os = "android", target_vendor = "apple", target_os = "freebsd", target_os = "netbsd"))] {
        /// the call needs a block device and was given something else
        Enotblk => ENOTBLK: InvalidArgument,
        /// the object lies on another machine
        Eremote => EREMOTE: Other,
        /// a limit on users was reached
        Eusers => EUSERS: Exhausted,
        /// this type of socket is not available
        Esocktnosupport => ESOCKTNOSUPPORT: Unsupported,
        /// the socket or endpoint was shut down and can send no more
        Eshutdown => ESHUTDOWN: Disconnected,
        /// the link to the other side was cut
        Enolink => ENOLINK: Disconnected,
        /// reaching the resource would take more than one remote hop
        Emultihop => EMULTIHOP: Unsupported,
    }
    #[cfg(any(windows, target_os = "linux", target_os = "android", target_vendor = "apple", target_os = "netbsd"))] {
        /// the call needs a STREAMS device and was given something else
        Enostr => ENOSTR: InvalidArgument,
        /// the data or extended attribute asked for is not there
        Enodata => ENODATA: NotFound,
        /// a timer ran out before the operation finished
        Etime => ETIME: TimedOut,
        /// the resources for STREAMS are used up
        Enosr => ENOSR: Exhausted,
    }
    #[cfg(any(target_os = "linux", target_os = "android"))] {
        /// no channel has that number
        Echrng => ECHRNG: InvalidArgument,
        /// level 2 of the link is out of step
        El2nsync => EL2NSYNC: Io,
        /// level 3 of the link has stopped
        El3hlt => EL3HLT: Io,
        /// level 3 of the link was reset
        El3rst => EL3RST: Io,
        /// no link has that number
        Elnrng => ELNRNG: InvalidArgument,
        /// no driver is attached for the protocol
        Eunatch => EUNATCH: NoDevice,
        /// no CSI structure is free
        Enocsi => ENOCSI: Exhausted,
        /// level 2 of the link has stopped
        El2hlt => EL2HLT: Io,
        /// the exchange is not valid
        Ebade => EBADE: Other,
        /// the descriptor of the request is not valid
        Ebadr => EBADR: InvalidArgument,
        /// the exchange has no room left
        Exfull => EXFULL: Exhausted,
        /// no anode is available
        Enoano => ENOANO: Other,
        /// the code of the request is not valid
        Ebadrqc => EBADRQC: InvalidArgument,
        /// the slot is not valid
        Ebadslt => EBADSLT: InvalidArgument,
        /// the font file is malformed
        Ebfont => EBFONT: Corrupt,
        /// this machine has no connection to the network
        Enonet => ENONET: Disconnected,
        /// an optional component that the call needs is not installed or built in
        Enopkg => ENOPKG: Unsupported,
        /// advertising a resource failed
        Eadv => EADV: Other,
        /// an srmount operation failed
        Esrmnt => ESRMNT: Other,
        /// communication failed while sending
        Ecomm => ECOMM: Io,
        /// an error peculiar to RFS occurred
        Edotdot => EDOTDOT: Other,
        /// something else on the network has the same name
        Enotuniq => ENOTUNIQ: AlreadyExists,
        /// the file descriptor is open, but not in a state for this call
        Ebadfd => EBADFD: InvalidState,
        /// the peer now has another address
        Eremchg => EREMCHG: Disconnected,
        /// a shared library that the program needs cannot be reached
        Elibacc => ELIBACC: Unsupported,
        /// a shared library or ELF interpreter is damaged or in an unknown format
        Elibbad => ELIBBAD: Corrupt,
        /// the a.out file has a damaged .lib section
        Elibscn => ELIBSCN: Corrupt,
        /// the program needs more shared libraries than can be linked
        Elibmax => ELIBMAX: Exhausted,
        /// the file is a shared library and cannot be run as a program
        Elibexec => ELIBEXEC: InvalidArgument,
        /// the system call was cut short and should be made again
        Erestart => ERESTART: Interrupted,
        /// the pipe of a stream failed
        Estrpipe => ESTRPIPE: Io,
        /// the metadata of the file system is damaged and must be repaired
        Euclean => EUCLEAN: Corrupt,
        /// the call needs a XENIX named file and was given something else
        Enotnam => ENOTNAM: InvalidArgument,
        /// the XENIX semaphores are used up
        Enavail => ENAVAIL: Exhausted,
        /// the file is a XENIX named file, which this call cannot work on
        Eisnam => EISNAM: InvalidArgument,
        /// the transfer failed at the remote host or device
        Eremoteio => EREMOTEIO: Io,
        /// the drive holds no disk or card
        Enomedium => ENOMEDIUM: NoDevice,
        /// the disk or card in the drive is of the wrong type
        Emediumtype => EMEDIUMTYPE: Unsupported,
        /// the key that the call needs was not found
        Enokey => ENOKEY: NotFound,
        /// the key is past its time of expiry
        Ekeyexpired => EKEYEXPIRED: PermissionDenied,
        /// the key was withdrawn and may not be used
        Ekeyrevoked => EKEYREVOKED: PermissionDenied,
        /// the key or signature was not accepted
        Ekeyrejected => EKEYREJECTED: PermissionDenied,
    }
    #[cfg(target_os = "linux")] {
        /// the radio is turned off by a hardware or software kill switch
        Erfkill => ERFKILL: NoDevice,
        /// a hardware fault has damaged the page of memory
        Ehwpoison => EHWPOISON: Corrupt,
    }
    #[cfg(any(target_vendor = "apple", target_os = "freebsd", target_os = "netbsd", target_os = "openbsd"))] {
        /// the user has as many processes as are allowed
        Eproclim => EPROCLIM: Exhausted,
        /// the file is of the wrong type or format for this call
        Eftype => EFTYPE: InvalidArgument,
        /// the credentials were not accepted
        Eauth => EAUTH: PermissionDenied,
        /// the call needs credentials and got none
        Eneedauth => ENEEDAUTH: PermissionDenied,
        /// the file has no extended attribute of that name
        Enoattr => ENOATTR: NotFound,
    }
}
