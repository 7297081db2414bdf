//! From `sqlite3.h` of SQLite 3.54.1.

catalog_domain! {
    name: "sqlite",
    success: 0,
    masks: [0xff],
    version: "3.54.1",
    __io_kinds: {
        SQLITE_FULL: StorageFull,
        SQLITE_NOLFS: FileTooLarge,
        SQLITE_IOERR_SHORT_READ: UnexpectedEof,
        SQLITE_CANTOPEN_ISDIR: IsADirectory,
    },

    /// Result codes of SQLite (`int`), both primary and extended.
    ///
    /// - An extended code holds its primary one in its low byte. Which of the two a call returns is
    ///   a setting of the connection, so ask with `error.is(Sqlite::SQLITE_CONSTRAINT)` and not
    ///   `==`.
    /// - `sqlite3_step` never returns `SQLITE_OK`. `SQLITE_ROW` and `SQLITE_DONE` are warnings, not
    ///   failures, so name them in [`accept`](crate::Status::accept).
    /// - `SQLITE_BUSY` is a failure, not pending. Inside a transaction, only a `COMMIT` may simply
    ///   be tried again; after another statement, roll back first.
    /// - `SQLITE_ERROR` covers most mistakes in SQL. Only `sqlite3_errmsg` says which.
    /// - The `SQLITE_NOTICE` and `SQLITE_WARNING` codes only reach the log callback.
    #[non_exhaustive]
    pub enum Sqlite {
        /// the call did what was asked
        Ok = 0 => SQLITE_OK: Success,
        /// the SQL is wrong or the call failed in another way; sqlite3_errmsg says how
        Error = 1 => SQLITE_ERROR: Other,
        /// SQLite, or an extension, went wrong within itself
        Internal = 2 => SQLITE_INTERNAL: Internal,
        /// the system would not grant the kind of access that the database needs
        Perm = 3 => SQLITE_PERM: PermissionDenied,
        /// a callback or a rollback stopped the work before its end
        Abort = 4 => SQLITE_ABORT: Cancelled,
        /// another connection holds a lock on the database file
        Busy = 5 => SQLITE_BUSY: Busy,
        /// another statement of this connection, or of its shared cache, is in the way
        Locked = 6 => SQLITE_LOCKED: Busy,
        /// the heap, or the limit set on it, has no room for an allocation
        Nomem = 7 => SQLITE_NOMEM: OutOfMemory,
        /// this connection cannot change the database
        Readonly = 8 => SQLITE_READONLY: PermissionDenied,
        /// sqlite3_interrupt or a progress handler called the statement off
        Interrupt = 9 => SQLITE_INTERRUPT: Cancelled,
        /// a file operation failed; the extended code says which
        Ioerr = 10 => SQLITE_IOERR: Io,
        /// the contents of the database file are damaged
        Corrupt = 11 => SQLITE_CORRUPT: Corrupt,
        /// the VFS does not know that file control or system call
        Notfound = 12 => SQLITE_NOTFOUND: NotFound,
        /// the disk or the temporary directory has no room, or the page limit is reached
        Full = 13 => SQLITE_FULL: Exhausted,
        /// the database, its journal or a temporary file is missing or not accessible
        Cantopen = 14 => SQLITE_CANTOPEN: Other,
        /// many tries to start a WAL transaction all lost a race with other connections
        Protocol = 15 => SQLITE_PROTOCOL: Busy,
        /// reserved: SQLite does not return it
        Empty = 16 => SQLITE_EMPTY: Other,
        /// the tables were altered after the statement was prepared; prepare it again
        Schema = 17 => SQLITE_SCHEMA: InvalidState,
        /// a value or a statement is longer than the connection's limit
        Toobig = 18 => SQLITE_TOOBIG: InvalidArgument,
        /// the change would break a rule of the schema; the extended code says which
        Constraint = 19 => SQLITE_CONSTRAINT: InvalidArgument,
        /// a value has the wrong type where only one will do, as in a rowid
        Mismatch = 20 => SQLITE_MISMATCH: InvalidArgument,
        /// the interface was used against its rules, as with a finalized statement
        Misuse = 21 => SQLITE_MISUSE: InvalidState,
        /// the database has outgrown the largest file that this system can handle
        Nolfs = 22 => SQLITE_NOLFS: Unsupported,
        /// the authorizer callback refused the statement
        Auth = 23 => SQLITE_AUTH: PermissionDenied,
        /// reserved: SQLite does not return it
        Format = 24 => SQLITE_FORMAT: Other,
        /// the statement has no parameter or column with that index
        Range = 25 => SQLITE_RANGE: InvalidArgument,
        /// the file lacks an SQLite header: it is something else, or is encrypted
        Notadb = 26 => SQLITE_NOTADB: Corrupt,
        /// the log is told of something out of the ordinary
        Notice = 27 => SQLITE_NOTICE: Warning,
        /// the log is told of something that may be a mistake
        Warning = 28 => SQLITE_WARNING: Warning,
        /// the statement has produced a result that can be read now
        Row = 100 => SQLITE_ROW: Warning,
        /// the statement or the backup has run to its end
        Done = 101 => SQLITE_DONE: Warning,
        /// the statement needs a collation that is not registered
        ErrorMissingCollseq = 257 => SQLITE_ERROR_MISSING_COLLSEQ: NotFound,
        /// SQLite's own signal to compile the statement once more
        ErrorRetry = 513 => SQLITE_ERROR_RETRY: Other,
        /// a checkpoint has overwritten the past state that was asked for
        ErrorSnapshot = 769 => SQLITE_ERROR_SNAPSHOT: NotFound,
        /// not documented; by its name, the bytes set aside in each page are wrong
        ErrorReservesize = 1025 => SQLITE_ERROR_RESERVESIZE: Other,
        /// not documented; by its name, an encryption key cannot be used
        ErrorKey = 1281 => SQLITE_ERROR_KEY: Other,
        /// not documented; by its name, the request cannot be carried out
        ErrorUnable = 1537 => SQLITE_ERROR_UNABLE: Other,
        /// the system failed to deliver bytes from a file
        IoerrRead = 266 => SQLITE_IOERR_READ: Io,
        /// a file ended before all the bytes asked for, and may have been cut off
        IoerrShortRead = 522 => SQLITE_IOERR_SHORT_READ: Io,
        /// the system failed to store bytes in a file, and not for lack of room
        IoerrWrite = 778 => SQLITE_IOERR_WRITE: Io,
        /// a file could not be flushed to the medium
        IoerrFsync = 1034 => SQLITE_IOERR_FSYNC: Io,
        /// a directory could not be flushed to the medium
        IoerrDirFsync = 1290 => SQLITE_IOERR_DIR_FSYNC: Io,
        /// a file could not be shortened
        IoerrTruncate = 1546 => SQLITE_IOERR_TRUNCATE: Io,
        /// the size or other properties of a file could not be found out
        IoerrFstat = 1802 => SQLITE_IOERR_FSTAT: Io,
        /// a lock on a file could not be released
        IoerrUnlock = 2058 => SQLITE_IOERR_UNLOCK: Io,
        /// the system failed while taking a shared lock on a file
        IoerrRdlock = 2314 => SQLITE_IOERR_RDLOCK: Io,
        /// a file, such as a journal, could not be removed
        IoerrDelete = 2570 => SQLITE_IOERR_DELETE: Io,
        /// retired: SQLite does not return it
        IoerrBlocked = 2826 => SQLITE_IOERR_BLOCKED: Io,
        /// the VFS ran out of memory
        IoerrNomem = 3082 => SQLITE_IOERR_NOMEM: OutOfMemory,
        /// the VFS could not tell whether a file exists or may be used
        IoerrAccess = 3338 => SQLITE_IOERR_ACCESS: Io,
        /// the VFS could not tell whether another connection means to write
        IoerrCheckreservedlock = 3594 => SQLITE_IOERR_CHECKRESERVEDLOCK: Io,
        /// the system failed while locking a file
        IoerrLock = 3850 => SQLITE_IOERR_LOCK: Io,
        /// the system failed while closing a file
        IoerrClose = 4106 => SQLITE_IOERR_CLOSE: Io,
        /// retired: SQLite does not return it
        IoerrDirClose = 4362 => SQLITE_IOERR_DIR_CLOSE: Io,
        /// the shared memory for the WAL index could not be set up
        IoerrShmopen = 4618 => SQLITE_IOERR_SHMOPEN: Io,
        /// the file of the WAL index could not grow, perhaps for lack of room
        IoerrShmsize = 4874 => SQLITE_IOERR_SHMSIZE: Io,
        /// the system failed while locking the WAL index
        IoerrShmlock = 5130 => SQLITE_IOERR_SHMLOCK: Io,
        /// the WAL index could not be mapped into memory
        IoerrShmmap = 5386 => SQLITE_IOERR_SHMMAP: Io,
        /// the position in a file could not be moved
        IoerrSeek = 5642 => SQLITE_IOERR_SEEK: Io,
        /// the file to be removed does not exist
        IoerrDeleteNoent = 5898 => SQLITE_IOERR_DELETE_NOENT: NotFound,
        /// a part of the database could not be mapped into memory, or unmapped
        IoerrMmap = 6154 => SQLITE_IOERR_MMAP: Io,
        /// no directory for temporary files could be found
        IoerrGettemppath = 6410 => SQLITE_IOERR_GETTEMPPATH: Io,
        /// Cygwin could not turn a path into its Windows form
        IoerrConvpath = 6666 => SQLITE_IOERR_CONVPATH: Io,
        /// reserved for extensions: SQLite itself does not return it
        IoerrVnode = 6922 => SQLITE_IOERR_VNODE: Io,
        /// reserved for extensions: SQLite itself does not return it
        IoerrAuth = 7178 => SQLITE_IOERR_AUTH: Io,
        /// the file system failed to start a batch of writes
        IoerrBeginAtomic = 7434 => SQLITE_IOERR_BEGIN_ATOMIC: Io,
        /// the file system failed to complete a batch of writes
        IoerrCommitAtomic = 7690 => SQLITE_IOERR_COMMIT_ATOMIC: Io,
        /// the file system failed to undo a batch of writes
        IoerrRollbackAtomic = 7946 => SQLITE_IOERR_ROLLBACK_ATOMIC: Io,
        /// the checksum VFS found a damaged page
        IoerrData = 8202 => SQLITE_IOERR_DATA: Corrupt,
        /// a read failed in a way that suggests a damaged file system
        IoerrCorruptfs = 8458 => SQLITE_IOERR_CORRUPTFS: Corrupt,
        /// Windows could not bring a page of the mapped WAL index into memory
        IoerrInPage = 8714 => SQLITE_IOERR_IN_PAGE: Io,
        /// not documented; by its name, the key does not decrypt the database
        IoerrBadkey = 8970 => SQLITE_IOERR_BADKEY: Io,
        /// not documented; by its name, a page could not be encrypted or decrypted
        IoerrCodec = 9226 => SQLITE_IOERR_CODEC: Io,
        /// another connection to the same cache is using the table
        LockedSharedcache = 262 => SQLITE_LOCKED_SHAREDCACHE: Busy,
        /// a virtual table cannot do this while another statement is using it
        LockedVtab = 518 => SQLITE_LOCKED_VTAB: Busy,
        /// another process is rebuilding the WAL index after a crash
        BusyRecovery = 261 => SQLITE_BUSY_RECOVERY: Busy,
        /// this transaction has read data that is now stale; start it again to write
        BusySnapshot = 517 => SQLITE_BUSY_SNAPSHOT: Busy,
        /// the wait for a blocking file lock ran out
        BusyTimeout = 773 => SQLITE_BUSY_TIMEOUT: Busy,
        /// retired: SQLite does not return it
        CantopenNotempdir = 270 => SQLITE_CANTOPEN_NOTEMPDIR: Other,
        /// the path names a directory where a file is needed
        CantopenIsdir = 526 => SQLITE_CANTOPEN_ISDIR: InvalidArgument,
        /// the path could not be made absolute
        CantopenFullpath = 782 => SQLITE_CANTOPEN_FULLPATH: Other,
        /// Cygwin could not turn the path to be opened into its Windows form
        CantopenConvpath = 1038 => SQLITE_CANTOPEN_CONVPATH: Other,
        /// reserved: SQLite does not return it
        CantopenDirtywal = 1294 => SQLITE_CANTOPEN_DIRTYWAL: Other,
        /// the path goes through a symbolic link, which SQLITE_OPEN_NOFOLLOW forbids
        CantopenSymlink = 1550 => SQLITE_CANTOPEN_SYMLINK: InvalidArgument,
        /// a virtual table found its own data damaged
        CorruptVtab = 267 => SQLITE_CORRUPT_VTAB: Corrupt,
        /// the table behind AUTOINCREMENT does not have its proper form
        CorruptSequence = 523 => SQLITE_CORRUPT_SEQUENCE: Corrupt,
        /// an index disagrees with its table; REINDEX may mend it
        CorruptIndex = 779 => SQLITE_CORRUPT_INDEX: Corrupt,
        /// the WAL must be replayed first, and this connection may not write
        ReadonlyRecovery = 264 => SQLITE_READONLY_RECOVERY: PermissionDenied,
        /// reading needs a lock in the WAL index, which this process may not write
        ReadonlyCantlock = 520 => SQLITE_READONLY_CANTLOCK: PermissionDenied,
        /// an unfinished transaction must be undone, and this connection may not write
        ReadonlyRollback = 776 => SQLITE_READONLY_ROLLBACK: PermissionDenied,
        /// the file was renamed or removed while open, so writing to it is unsafe
        ReadonlyDbmoved = 1032 => SQLITE_READONLY_DBMOVED: PermissionDenied,
        /// the WAL index must be rebuilt, and this process may not write it
        ReadonlyCantinit = 1288 => SQLITE_READONLY_CANTINIT: PermissionDenied,
        /// the folder of the database is not writable, so no journal can be made
        ReadonlyDirectory = 1544 => SQLITE_READONLY_DIRECTORY: PermissionDenied,
        /// the statement's transaction was undone while it was running
        AbortRollback = 516 => SQLITE_ABORT_ROLLBACK: Cancelled,
        /// the row makes a CHECK expression false
        ConstraintCheck = 275 => SQLITE_CONSTRAINT_CHECK: InvalidArgument,
        /// the commit hook refused the transaction, which has been undone
        ConstraintCommithook = 531 => SQLITE_CONSTRAINT_COMMITHOOK: Cancelled,
        /// the change would leave a row referring to one that does not exist
        ConstraintForeignkey = 787 => SQLITE_CONSTRAINT_FOREIGNKEY: InvalidArgument,
        /// for extensions: an SQL function refused the change
        ConstraintFunction = 1043 => SQLITE_CONSTRAINT_FUNCTION: InvalidArgument,
        /// a column that must have a value would be left without one
        ConstraintNotnull = 1299 => SQLITE_CONSTRAINT_NOTNULL: InvalidArgument,
        /// another row has that primary key
        ConstraintPrimarykey = 1555 => SQLITE_CONSTRAINT_PRIMARYKEY: AlreadyExists,
        /// a trigger refused the change with RAISE
        ConstraintTrigger = 1811 => SQLITE_CONSTRAINT_TRIGGER: InvalidArgument,
        /// another row has the same values in columns where they must differ
        ConstraintUnique = 2067 => SQLITE_CONSTRAINT_UNIQUE: AlreadyExists,
        /// for extensions: a virtual table refused the change
        ConstraintVtab = 2323 => SQLITE_CONSTRAINT_VTAB: InvalidArgument,
        /// another row has that rowid
        ConstraintRowid = 2579 => SQLITE_CONSTRAINT_ROWID: AlreadyExists,
        /// a trigger tried to remove the very row whose update set it off
        ConstraintPinned = 2835 => SQLITE_CONSTRAINT_PINNED: InvalidState,
        /// a STRICT table cannot hold a value of that type in the column
        ConstraintDatatype = 3091 => SQLITE_CONSTRAINT_DATATYPE: InvalidArgument,
        /// the log is told that a WAL left by a crash was replayed
        NoticeRecoverWal = 283 => SQLITE_NOTICE_RECOVER_WAL: Warning,
        /// the log is told that a transaction left by a crash was undone
        NoticeRecoverRollback = 539 => SQLITE_NOTICE_RECOVER_ROLLBACK: Warning,
        /// the RBU extension's own signal that it has stopped a checkpoint on purpose
        NoticeRbu = 795 => SQLITE_NOTICE_RBU: Warning,
        /// the log is told that a query had to build a temporary index
        WarningAutoindex = 284 => SQLITE_WARNING_AUTOINDEX: Warning,
        /// the user who is logged in to the database may not do this
        AuthUser = 279 => SQLITE_AUTH_USER: PermissionDenied,
        /// an extension has started, and asks to stay after the connection closes
        OkLoadPermanently = 256 => SQLITE_OK_LOAD_PERMANENTLY: Warning,
        /// the VFS's own signal that the path it resolved goes through a link
        OkSymlink = 512 => SQLITE_OK_SYMLINK: Warning,
    }
}
