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
