//! A flash chip in RAM, since QEMU's boards have no spare flash.

use core::cell::RefCell;

use retcode::AnyError;

use crate::{BLOCK_SIZE, Flash};

const BLOCK_COUNT: usize = 16;
const ERASED: u8 = 0xff;

/// Four kilobytes of RAM that act as a flash chip. It never fails.
pub struct RamDisk(RefCell<[u8; BLOCK_COUNT * BLOCK_SIZE]>);

impl RamDisk {
    /// A disk with every block erased.
    pub const fn blank() -> Self {
        Self(RefCell::new([ERASED; BLOCK_COUNT * BLOCK_SIZE]))
    }
}

impl Flash for &RamDisk {
    const BLOCK_COUNT: u32 = BLOCK_COUNT as u32;

    fn read(&self, address: usize, buffer: &mut [u8]) -> Result<(), AnyError> {
        buffer.copy_from_slice(&self.0.borrow()[address..][..buffer.len()]);
        Ok(())
    }

    fn program(&self, address: usize, data: &[u8]) -> Result<(), AnyError> {
        self.0.borrow_mut()[address..][..data.len()].copy_from_slice(data);
        Ok(())
    }

    fn erase(&self, address: usize) -> Result<(), AnyError> {
        self.0.borrow_mut()[address..][..BLOCK_SIZE].fill(ERASED);
        Ok(())
    }
}
