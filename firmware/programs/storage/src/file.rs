//! An open file, as an embedded-io reader and writer.

use core::ffi::{CStr, c_int};

use littlefs2_sys as sys;
use retcode::{catalog::Littlefs, prelude::*};

use crate::filesystem::{CACHE_SIZE, Filesystem};
use crate::{Error, REASON};

/// How to open a file. It can be read and written either way.
#[derive(Clone, Copy, Debug)]
pub enum Mode {
    /// The file must be there.
    Existing,
    /// The file is created, or emptied.
    Replace,
    /// The file is created if it is missing, and every write goes to its end.
    Append,
}

impl Mode {
    fn flags(self) -> c_int {
        let extra = match self {
            Self::Existing => 0,
            Self::Replace => sys::lfs_open_flags_LFS_O_CREAT | sys::lfs_open_flags_LFS_O_TRUNC,
            Self::Append => sys::lfs_open_flags_LFS_O_CREAT | sys::lfs_open_flags_LFS_O_APPEND,
        };
        // Always open for writing too: littlefs aborts on a write to a read-only file.
        (sys::lfs_open_flags_LFS_O_RDWR | extra) as c_int
    }
}

impl Filesystem<'_> {
    /// Opens a file while `work` runs. Closing it writes what is cached, which can fail too.
    pub fn open<T>(
        &mut self,
        path: &CStr,
        mode: Mode,
        work: impl FnOnce(&mut File<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut cache = [0_u8; CACHE_SIZE];
        let config = sys::lfs_file_config {
            buffer: cache.as_mut_ptr().cast(),
            ..Default::default()
        };
        let mut state = sys::lfs_file_t::default();
        let (lfs, file) = (&mut *self.lfs, &raw mut state);

        // SAFETY: `state`, `config` and `cache` do not move until the file is closed below.
        let code =
            unsafe { sys::lfs_file_opencfg(lfs, file, path.as_ptr(), mode.flags(), &config) };
        count(code, "lfs_file_opencfg", path)?;
        let outcome = work(&mut File { lfs, file, path });
        // SAFETY: the file is open.
        let closed = unsafe { sys::lfs_file_close(lfs, file) };

        let value = outcome?;
        count(closed, "lfs_file_close", path)?;
        Ok(value)
    }
}

/// An open file.
pub struct File<'a> {
    lfs: &'a mut sys::lfs_t,
    /// Invariant: it is open in `lfs`. It cannot be a reference, because `lfs` points at it too.
    file: *mut sys::lfs_file_t,
    path: &'a CStr,
}

impl embedded_io::ErrorType for File<'_> {
    type Error = Error;
}

impl embedded_io::Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let (start, size) = (buffer.as_mut_ptr().cast(), buffer.len() as u32);
        // SAFETY: the file is open, and `buffer` has room for `size` bytes.
        let code = unsafe { sys::lfs_file_read(self.lfs, self.file, start, size) };
        count(code, "lfs_file_read", self.path)
    }
}

impl embedded_io::Write for File<'_> {
    fn write(&mut self, data: &[u8]) -> Result<usize, Error> {
        let (start, size) = (data.as_ptr().cast(), data.len() as u32);
        // SAFETY: the file is open, and `data` holds `size` bytes.
        let code = unsafe { sys::lfs_file_write(self.lfs, self.file, start, size) };
        count(code, "lfs_file_write", self.path)
    }

    fn flush(&mut self) -> Result<(), Error> {
        // SAFETY: the file is open.
        let code = unsafe { sys::lfs_file_sync(self.lfs, self.file) };
        count(code, "lfs_file_sync", self.path).map(drop)
    }
}

/// Checks a call on a file. `track_caller` puts the caller's line in the report, not this one.
#[track_caller]
fn count(code: c_int, call: &'static str, path: &CStr) -> Result<usize, Error> {
    Littlefs::check_count(code)
        .during(call)
        .reason::<REASON>(format_args!("{path:?}"))
}
