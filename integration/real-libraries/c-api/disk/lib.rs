//! A C library whose calls return a count or a negated errno.

use retcode::{catalog::LinuxKernel, prelude::*};

retcode_std::export_errors! {
    on_panic: LinuxKernel::EIO,
    static ERRORS: retcode_std::ErrorApi<LinuxKernel>;
    pub extern "C" fn disk_last_error = get_last_error;
    pub extern "C" fn disk_error_name = error_name;
}

/// Ends with the count or the code that it is given.
#[unsafe(no_mangle)]
pub extern "C" fn disk_write(outcome: isize) -> isize {
    match ERRORS.catch(|| LinuxKernel::check_count(outcome)) {
        Ok(count) => count.cast_signed(),
        Err(error) => error.code() as isize,
    }
}

retcode::domain! {
    name: "disk-flags",
    success: 0,
    masks: [0x1, 0x2],
    includes: [LinuxKernel],
    /// The drive's status register, or a negated errno.
    pub enum Flags {
        Crc = 0x1 => DISK_CRC: Corrupt,
        Late = 0x2 => DISK_LATE: TimedOut,
    }
}

retcode_std::export_errors! {
    on_panic: Flags::DISK_CRC,
    static FLAGS: retcode_std::ErrorApi<Flags>;
    pub extern "C" fn disk_flags_name = error_name;
}
