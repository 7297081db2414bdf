//! Formatting, mounting, and the calls that take a path.
//!
//! littlefs keeps pointers to its configuration and buffers. So they live on the stack, and the
//! caller works inside a closure, where nothing can move them.

use core::ffi::CStr;

use littlefs2_sys as sys;
use retcode::{AnyError, catalog::Littlefs, prelude::*};

use crate::device::{Device, Flash};
use crate::{Error, REASON};

/// The size of each of littlefs's caches, in bytes.
pub(crate) const CACHE_SIZE: usize = 64;

/// A flash chip that holds, or will hold, a file system.
pub struct Storage<F>(Device<F>);

impl<F: Flash> Storage<F> {
    pub const fn new(flash: F) -> Self {
        Self(Device::new(flash))
    }

    /// Writes an empty file system.
    pub fn format(&mut self) -> Result<(), Error> {
        self.with_config(|lfs, config| {
            // SAFETY: `config` and all that it points at outlive the call.
            Littlefs::check(unsafe { sys::lfs_format(lfs, config) }).during("lfs_format")?;
            Ok(())
        })
    }

    /// Mounts the file system while `work` runs.
    pub fn mount<T>(
        &mut self,
        work: impl FnOnce(&mut Filesystem<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with_config(|lfs, config| {
            // SAFETY: `config` and all that it points at do not move until the unmount below.
            Littlefs::check(unsafe { sys::lfs_mount(lfs, config) }).during("lfs_mount")?;
            let outcome = work(&mut Filesystem { lfs });
            // SAFETY: the file system is mounted, and no file is open.
            let unmounted = Littlefs::check(unsafe { sys::lfs_unmount(lfs) });

            let value = outcome?;
            unmounted.during("lfs_unmount")?;
            Ok(value)
        })
    }

    /// The flash's newest error, as it was before it was translated for littlefs.
    pub fn take_flash_error(&self) -> Option<AnyError> {
        self.0.last_error.take()
    }

    fn with_config<T>(&self, work: impl FnOnce(&mut sys::lfs_t, &sys::lfs_config) -> T) -> T {
        let [mut read, mut program] = [[0_u8; CACHE_SIZE]; 2];
        let mut lookahead = [0_u8; 8];
        let config = sys::lfs_config {
            cache_size: CACHE_SIZE as u32,
            read_buffer: read.as_mut_ptr().cast(),
            prog_buffer: program.as_mut_ptr().cast(),
            lookahead_size: lookahead.len() as u32,
            lookahead_buffer: lookahead.as_mut_ptr().cast(),
            ..self.0.config()
        };
        work(&mut sys::lfs_t::default(), &config)
    }
}

/// A mounted file system.
pub struct Filesystem<'a> {
    /// Invariant: this file system is mounted.
    pub(crate) lfs: &'a mut sys::lfs_t,
}

impl Filesystem<'_> {
    pub fn create_dir(&mut self, path: &CStr) -> Result<(), Error> {
        // SAFETY: the file system is mounted, and `path` ends in a NUL.
        Littlefs::check(unsafe { sys::lfs_mkdir(self.lfs, path.as_ptr()) })
            .during("lfs_mkdir")
            .reason::<REASON>(format_args!("{path:?}"))
    }

    pub fn remove(&mut self, path: &CStr) -> Result<(), Error> {
        // SAFETY: the file system is mounted, and `path` ends in a NUL.
        Littlefs::check(unsafe { sys::lfs_remove(self.lfs, path.as_ptr()) })
            .during("lfs_remove")
            .reason::<REASON>(format_args!("{path:?}"))
    }

    pub fn exists(&mut self, path: &CStr) -> Result<bool, Error> {
        let mut info = sys::lfs_info::default();
        // SAFETY: the file system is mounted, and `path` ends in a NUL.
        let missing =
            Littlefs::status(unsafe { sys::lfs_stat(self.lfs, path.as_ptr(), &mut info) })
                .accept(&[Littlefs::LFS_ERR_NOENT])
                .during("lfs_stat")
                .reason::<REASON>(format_args!("{path:?}"))?;
        Ok(missing.is_none())
    }
}
