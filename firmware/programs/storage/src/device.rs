//! The callbacks through which littlefs reaches the flash.

use core::ffi::{c_int, c_void};
use core::{ptr, slice};

use littlefs2_sys::lfs_config;
use retcode::{AnyError, LastError, Status, catalog::Littlefs};

/// The unit of erasing, in bytes.
pub const BLOCK_SIZE: usize = 256;

/// A flash chip. It may fail with a code of any domain, such as its HAL's.
pub trait Flash {
    const BLOCK_COUNT: u32;

    fn read(&self, address: usize, buffer: &mut [u8]) -> Result<(), AnyError>;
    fn program(&self, address: usize, data: &[u8]) -> Result<(), AnyError>;
    fn erase(&self, address: usize) -> Result<(), AnyError>;
}

/// What the callbacks find in `lfs_config::context`.
pub(crate) struct Device<F> {
    flash: F,
    /// littlefs carries only its own numbers, so the flash's exact error waits here.
    pub(crate) last_error: LastError<AnyError>,
}

impl<F: Flash> Device<F> {
    pub(crate) const fn new(flash: F) -> Self {
        Self {
            flash,
            last_error: LastError::new(),
        }
    }

    /// A configuration with this device's callbacks and sizes. It holds a pointer to `self`.
    pub(crate) fn config(&self) -> lfs_config {
        lfs_config {
            context: ptr::from_ref(self).cast_mut().cast(),
            read: Some(Self::read),
            prog: Some(Self::program),
            erase: Some(Self::erase),
            sync: Some(Self::sync),
            read_size: 16,
            prog_size: 16,
            block_size: BLOCK_SIZE as u32,
            block_count: F::BLOCK_COUNT,
            block_cycles: 500,
            ..lfs_config::default()
        }
    }

    /// Runs one operation for littlefs, and gives the integer that it expects.
    ///
    /// # Safety
    ///
    /// `config` came from [`Self::config`], and that device has not moved.
    unsafe fn serve(
        config: *const lfs_config,
        operation: impl FnOnce(&F) -> Result<(), AnyError>,
    ) -> c_int {
        // SAFETY: the caller promises that `context` points at a live device.
        let device = unsafe { &*(*config).context.cast::<Self>() };
        let result = device.last_error.record(operation(&device.flash));

        // An error of littlefs's own domain goes back unchanged, listed or not, so that a flash can
        // report a bad block with `LFS_ERR_CORRUPT`. Any other must be translated: `HAL_TIMEOUT` is
        // 3, which littlefs would take for a count.
        let result = result.map_err(|error| error.downcast().unwrap_or_else(|| error.translate()));
        Status::<Littlefs>::from(result).code()
    }

    unsafe extern "C" fn read(
        config: *const lfs_config,
        block: u32,
        offset: u32,
        buffer: *mut c_void,
        size: u32,
    ) -> c_int {
        // SAFETY: littlefs passes our configuration, and `size` bytes that this driver initialised.
        unsafe {
            let buffer = slice::from_raw_parts_mut(buffer.cast(), size as usize);
            Self::serve(config, |flash| flash.read(address(block, offset), buffer))
        }
    }

    unsafe extern "C" fn program(
        config: *const lfs_config,
        block: u32,
        offset: u32,
        data: *const c_void,
        size: u32,
    ) -> c_int {
        // SAFETY: littlefs passes our configuration, and `size` bytes of data.
        unsafe {
            let data = slice::from_raw_parts(data.cast(), size as usize);
            Self::serve(config, |flash| flash.program(address(block, offset), data))
        }
    }

    unsafe extern "C" fn erase(config: *const lfs_config, block: u32) -> c_int {
        // SAFETY: littlefs passes our configuration.
        unsafe { Self::serve(config, |flash| flash.erase(address(block, 0))) }
    }

    /// A [`Flash`] has no cache to write back.
    extern "C" fn sync(_: *const lfs_config) -> c_int {
        Status::from(Littlefs::Ok).code()
    }
}

fn address(block: u32, offset: u32) -> usize {
    block as usize * BLOCK_SIZE + offset as usize
}
