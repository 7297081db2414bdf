//! From `source/ff.h` of ChaN's FatFs R0.16, as mirrored in abbrev/fatfs.

catalog_domain! {
    name: "fatfs",
    success: 0,
    version: "R0.16",
    __io_kinds: { FR_INVALID_NAME: InvalidFilename, FR_WRITE_PROTECTED: ReadOnlyFilesystem },

    /// Status codes of ChaN's FatFs (`FRESULT`).
    ///
    /// - The C type is one byte wide under `arm-none-eabi-gcc`. Declare such a function as
    ///   returning `u8`, not [`Status`](crate::Status).
    /// - Counts come back through a pointer. On a full volume `f_write` returns `FR_OK` and a short
    ///   count, while `f_open` and `f_mkdir` return `FR_DENIED`.
    /// - `FR_NOT_READY` is a failure, not a request to wait.
    /// - After `FR_DISK_ERR` or `FR_INT_ERR` on an open file, only `f_close` is accepted for it.
    /// - The `disk_*` functions beneath FatFs return `DRESULT` or `DSTATUS`, which are other types.
    #[non_exhaustive]
    pub enum FatFs {
        /// the call did what was asked
        Ok = 0 => FR_OK: Success,
        /// the disk driver failed to read, write or control the drive
        DiskErr = 1 => FR_DISK_ERR: Io,
        /// an internal check failed, most often from overwritten memory or else a damaged FAT
        IntErr = 2 => FR_INT_ERR: Internal,
        /// the drive could not be initialized: it is empty, broken or wrongly set up
        NotReady = 3 => FR_NOT_READY: NoDevice,
        /// the directory has no file of that name
        NoFile = 4 => FR_NO_FILE: NotFound,
        /// a directory along the path does not exist
        NoPath = 5 => FR_NO_PATH: NotFound,
        /// a name is too long, wrongly encoded, or has a character that FAT forbids
        InvalidName = 6 => FR_INVALID_NAME: InvalidArgument,
        /// the attributes or open mode forbid this, the directory is not empty, or no room is left
        Denied = 7 => FR_DENIED: PermissionDenied,
        /// a file or directory has that name already
        Exist = 8 => FR_EXIST: AlreadyExists,
        /// the file or directory object is null, closed, or stale after a remount or removal
        InvalidObject = 9 => FR_INVALID_OBJECT: InvalidArgument,
        /// the medium is protected against writing
        WriteProtected = 10 => FR_WRITE_PROTECTED: PermissionDenied,
        /// the path names a drive that is not configured, or is a null pointer
        InvalidDrive = 11 => FR_INVALID_DRIVE: NoDevice,
        /// f_mount has not been called for this drive
        NotEnabled = 12 => FR_NOT_ENABLED: InvalidState,
        /// the drive holds no FAT volume that can be recognized
        NoFilesystem = 13 => FR_NO_FILESYSTEM: Corrupt,
        /// formatting did not begin: the options do not suit the volume, or the partition is absent
        MkfsAborted = 14 => FR_MKFS_ABORTED: InvalidArgument,
        /// another thread kept the volume locked for longer than the time allowed
        Timeout = 15 => FR_TIMEOUT: TimedOut,
        /// the file or directory is open elsewhere in a way that rules this call out
        Locked = 16 => FR_LOCKED: Busy,
        /// no memory for long names, a given buffer is too small, or an exFAT path is too deep
        NotEnoughCore = 17 => FR_NOT_ENOUGH_CORE: OutOfMemory,
        /// as many files and directories are open as FF_FS_LOCK allows
        TooManyOpenFiles = 18 => FR_TOO_MANY_OPEN_FILES: Exhausted,
        /// an argument is wrong in itself or does not suit the volume
        InvalidParameter = 19 => FR_INVALID_PARAMETER: InvalidArgument,
    }
}
