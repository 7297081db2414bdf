//! A flash chip in RAM, which fails when told to.

use core::cell::{Cell, RefCell};

use retcode::AnyError;
use storage::{BLOCK_SIZE, Flash};

const BLOCK_COUNT: usize = 16;
const ERASED: u8 = 0xff;

pub struct RamDisk {
    bytes: RefCell<[u8; BLOCK_COUNT * BLOCK_SIZE]>,
    fault: Cell<Result<(), AnyError>>,
}

impl RamDisk {
    pub const fn blank() -> Self {
        Self {
            bytes: RefCell::new([ERASED; BLOCK_COUNT * BLOCK_SIZE]),
            fault: Cell::new(Ok(())),
        }
    }

    /// The next operation gives this result, as if a HAL had returned it.
    pub fn inject(&self, result: Result<(), impl Into<AnyError>>) {
        self.fault.set(result.map_err(Into::into));
    }
}

impl Flash for &RamDisk {
    const BLOCK_COUNT: u32 = BLOCK_COUNT as u32;

    fn read(&self, address: usize, buffer: &mut [u8]) -> Result<(), AnyError> {
        self.fault.replace(Ok(()))?;
        buffer.copy_from_slice(&self.bytes.borrow()[address..][..buffer.len()]);
        Ok(())
    }

    fn program(&self, address: usize, data: &[u8]) -> Result<(), AnyError> {
        self.fault.replace(Ok(()))?;
        self.bytes.borrow_mut()[address..][..data.len()].copy_from_slice(data);
        Ok(())
    }

    fn erase(&self, address: usize) -> Result<(), AnyError> {
        self.fault.replace(Ok(()))?;
        self.bytes.borrow_mut()[address..][..BLOCK_SIZE].fill(ERASED);
        Ok(())
    }
}
