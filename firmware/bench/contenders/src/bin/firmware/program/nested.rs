//! The stack that an error takes on its way up through four functions, and the frame that logs it.

use super::{Error, call, log};
use crate::emulator;

#[inline(never)]
fn first() -> Result<(), Error> {
    call!(EspIdf, "nvs_open", 0)?;
    second()?;
    call!(EspIdf, "nvs_commit", 0)?;
    Ok(())
}

#[inline(never)]
fn second() -> Result<(), Error> {
    call!(Lwip, "tcp_connect", 0)?;
    third()?;
    call!(Lwip, "tcp_close", 0)?;
    Ok(())
}

#[inline(never)]
fn third() -> Result<(), Error> {
    call!(Littlefs, "lfs_file_open", 0)?;
    fourth()?;
    call!(Littlefs, "lfs_file_close", 0)?;
    Ok(())
}

#[inline(never)]
fn fourth() -> Result<(), Error> {
    call!(Littlefs, "lfs_file_seek", 0)?;
    call!(Littlefs, "lfs_file_write", -28)?;
    Ok(())
}

/// Prints the bytes of the `Result`, of the stack and of the frame.
pub fn measure() {
    let (result, stack) = emulator::stack_taken_by(first);
    let frame = emulator::tally_of(|| result.map_err(log));
    emulator::finish([size_of::<Result<(), Error>>() as u32, stack, frame]);
}
