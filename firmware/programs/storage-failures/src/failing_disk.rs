//! A flash chip that fails when it is told to.

use core::cell::Cell;

use retcode::AnyError;
use storage::{Flash, RamDisk};

pub type Storage<'a> = storage::Storage<&'a FailingDisk>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Read,
    Program,
    Erase,
}

/// One failure that is yet to happen.
#[derive(Clone, Copy)]
struct Plan {
    operation: Operation,
    /// How many more calls of that operation succeed first.
    successes: u32,
    error: AnyError,
}

pub struct FailingDisk {
    disk: RamDisk,
    plan: Cell<Option<Plan>>,
}

impl FailingDisk {
    pub const fn blank() -> Self {
        Self {
            disk: RamDisk::blank(),
            plan: Cell::new(None),
        }
    }

    /// Lets `operation` succeed this many times, and then fails it once with `error`.
    pub fn fail(&self, operation: Operation, successes: u32, error: impl Into<AnyError>) {
        self.plan.set(Some(Plan {
            operation,
            successes,
            error: error.into(),
        }));
    }

    /// Calls off the failure, and tells whether it was still to come.
    pub fn call_off(&self) -> bool {
        self.plan.take().is_some()
    }

    /// Gives the disk, or the planned error if it is this call's turn to fail.
    fn disk_for(&self, operation: Operation) -> Result<&RamDisk, AnyError> {
        if let Some(plan) = self.plan.get().filter(|plan| plan.operation == operation) {
            self.plan.set(None);
            let successes = plan.successes.checked_sub(1).ok_or(plan.error)?;
            self.plan.set(Some(Plan { successes, ..plan }));
        }
        Ok(&self.disk)
    }
}

impl Flash for &FailingDisk {
    const BLOCK_COUNT: u32 = <&RamDisk>::BLOCK_COUNT;

    fn read(&self, address: usize, buffer: &mut [u8]) -> Result<(), AnyError> {
        self.disk_for(Operation::Read)?.read(address, buffer)
    }

    fn program(&self, address: usize, data: &[u8]) -> Result<(), AnyError> {
        self.disk_for(Operation::Program)?.program(address, data)
    }

    fn erase(&self, address: usize) -> Result<(), AnyError> {
        self.disk_for(Operation::Erase)?.erase(address)
    }
}
