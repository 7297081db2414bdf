//! The wrapper for the body of an exported function, and the slot that it writes to.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{any::Any, fmt, mem, thread::LocalKey};

use retcode::{Domain, Error, LastError, Status};

/// Runs the bodies of a library's exported functions, and keeps each thread's last error.
///
/// [`export_errors!`](crate::export_errors!) declares one, with a slot of its own.
pub struct ErrorApi<D: 'static> {
    slot: &'static LocalKey<LastError<Error<D>>>,
    /// Invariant: it is a failure, so the slot takes it.
    on_panic: Error<D>,
}

impl<D: Domain> ErrorApi<D> {
    /// Runs `body` and gives the code for C. `Ok(())` is the lowest success code.
    ///
    /// A [failure](retcode::Kind::is_failure) becomes this thread's last error. A success, a warning
    /// or a pending code leaves the last error as it was. In the body, `?` takes any error that
    /// converts to [`Error<D>`], such as a subset.
    ///
    /// A panic goes to the panic hook as usual, and is then returned and recorded as `on_panic`.
    /// What the body was changing may be left half done. Under `panic = "abort"` the process ends.
    pub fn run(&self, body: impl FnOnce() -> Result<(), Error<D>>) -> Status<D> {
        self.catch(body).into()
    }

    /// Like [`run`](Self::run), for a function that returns a handle or a count.
    ///
    /// ```
    /// use retcode::catalog::LinuxKernel;
    /// use retcode_std::{export_errors, ErrorApi};
    ///
    /// export_errors! {
    ///     on_panic: LinuxKernel::EIO,
    ///     static ERRORS: ErrorApi<LinuxKernel>;
    ///     extern "C" fn ring_last_error = get_last_error;
    /// }
    ///
    /// #[unsafe(no_mangle)]
    /// extern "C" fn ring_room(used: u8) -> i32 {
    ///     let room = ERRORS.catch(|| 64_u8.checked_sub(used).ok_or(LinuxKernel::EINVAL));
    ///     room.map_or_else(|error| error.code(), i32::from)
    /// }
    ///
    /// assert_eq!((ring_room(65), ring_room(4)), (-22, 60));
    /// assert_eq!(ring_last_error().code(), -22);
    /// ```
    ///
    /// # Errors
    ///
    /// The body's error, or `on_panic`.
    pub fn catch<T>(&self, body: impl FnOnce() -> Result<T, Error<D>>) -> Result<T, Error<D>> {
        // C gives no promise of unwind safety to pass on: its pointers can reach anything.
        let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| {
            discard(payload);
            Err(self.on_panic)
        });
        if let Err(error) = result {
            self.with_slot(|slot| slot.record::<(), _>(Err(error)).err());
        }
        result
    }

    /// The slot has no destructor, so native thread-local storage keeps it to the thread's very end.
    /// Where std emulates that storage it can go earlier, and then counts as empty.
    fn with_slot(
        &self,
        access: impl FnOnce(&LastError<Error<D>>) -> Option<Error<D>>,
    ) -> Option<Error<D>> {
        self.slot.try_with(access).ok().flatten()
    }
}

impl<D: Domain> fmt::Debug for ErrorApi<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ErrorApi")
            .field("last_error", &self.with_slot(LastError::peek))
            .field("on_panic", &self.on_panic)
            .finish()
    }
}

/// Drops a panic's payload. That can panic with a new payload, and so on without end, so after a few
/// rounds the last one is leaked.
#[cold]
fn discard(mut payload: Box<dyn Any + Send>) {
    for _ in 0..4 {
        match catch_unwind(AssertUnwindSafe(|| drop(payload))) {
            Ok(()) => return,
            Err(next) => payload = next,
        }
    }
    mem::forget(payload);
}

/// Initializes the `static` of a declaration, so the assertion fails in the compiler.
pub const fn error_api<D: Domain>(
    slot: &'static LocalKey<LastError<Error<D>>>,
    on_panic: Error<D>,
) -> ErrorApi<D> {
    assert!(
        on_panic.kind().is_failure(),
        "`on_panic` must be a failure: after a warning or a pending code, C would carry on"
    );
    ErrorApi { slot, on_panic }
}

/// This thread's last error, or success. The slot is left empty.
pub fn get_last_error<D: Domain>(api: &ErrorApi<D>) -> Status<D> {
    api.with_slot(LastError::take).map_or(Ok(()), Err).into()
}

/// This thread's last error, or success.
pub fn peek_last_error<D: Domain>(api: &ErrorApi<D>) -> Status<D> {
    api.with_slot(LastError::peek).map_or(Ok(()), Err).into()
}
