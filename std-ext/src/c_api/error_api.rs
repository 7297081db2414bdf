//! The wrapper for the body of an exported function, and the slot that it writes to.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{any::Any, ffi::c_char, fmt, mem, thread::LocalKey};

use retcode::__siblings::{note, same_error};
use retcode::{Domain, Error, LastError, Status};

use super::message::Messages;
use crate::box_report::BoxReport;

/// Runs the bodies of a library's exported functions, and keeps each thread's last error.
///
/// [`export_errors!`](crate::export_errors!) declares one, with a slot of its own.
pub struct ErrorApi<D: 'static> {
    slot: &'static LocalKey<LastError<Error<D>>>,
    /// It is `None` unless the message is exported, so that other libraries format nothing.
    messages: Option<Messages>,
    /// Invariant: it is a failure.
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
        let record = |error: Error<D>| self.record_failure(error, &error);
        self.contain(|| body().map_err(record)).into()
    }

    /// Like [`run`](Self::run), for a function that returns a handle or a count.
    ///
    /// A null tells C nothing, so every error becomes the last error, even a warning or a pending
    /// code.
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
        self.contain(|| body().map_err(|error| self.record(error, &error)))
    }

    /// Like [`run`](Self::run), for a body in which `?` also takes reports.
    ///
    /// The call, the location, the reason and the causes all go into the text that
    /// [`last_error_message`](crate::export_errors!#the-message) gives.
    ///
    /// ```
    /// use std::ffi::CStr;
    /// use retcode::catalog::LinuxKernel;
    /// use retcode_std::{export_errors, prelude::*, ErrorApi};
    /// # fn ioctl() -> i32 { -16 }
    ///
    /// export_errors! {
    ///     on_panic: LinuxKernel::EIO,
    ///     static ERRORS: ErrorApi<LinuxKernel>;
    ///     extern "C" fn tuner_message = last_error_message;
    /// }
    ///
    /// let status = ERRORS.run_reporting(|| {
    ///     LinuxKernel::check(ioctl()).during("ioctl").with_reason(|| "channel 11")?;
    ///     Ok(())
    /// });
    ///
    /// // SAFETY: no other call fails on this thread while the text is in use.
    /// let message = unsafe { CStr::from_ptr(tuner_message()) }.to_str().unwrap();
    /// assert_eq!(status.code(), -16);
    /// assert!(message.starts_with("ioctl: EBUSY (linux-kernel:-16) at "));
    /// assert!(message.ends_with(": channel 11"));
    /// ```
    ///
    /// Another domain's error becomes the code that `D` has for the same row: where either includes
    /// the other, or where they are one errno table with different signs. Any other number would
    /// mean something else to C. So it is returned and recorded as `on_panic`, and only the message
    /// tells what it was. To choose the code, return an error of `D` and attach the other
    /// [as its cause](BoxReport::with_source).
    pub fn run_reporting(&self, body: impl FnOnce() -> Result<(), BoxReport>) -> Status<D> {
        let record = |report| self.record_failure(self.code_of(&report), &WithCauses(&report));
        self.contain(|| body().map_err(record)).into()
    }

    /// Like [`run_reporting`](Self::run_reporting), for a function that returns a handle or a count.
    /// As in [`catch`](Self::catch), every error becomes the last error.
    ///
    /// # Errors
    ///
    /// The body's error if `D` has a code for it, and otherwise `on_panic`.
    pub fn catch_reporting<T>(
        &self,
        body: impl FnOnce() -> Result<T, BoxReport>,
    ) -> Result<T, Error<D>> {
        let record = |report| self.record(self.code_of(&report), &WithCauses(&report));
        self.contain(|| body().map_err(record))
    }

    fn code_of(&self, report: &BoxReport) -> Error<D> {
        same_error(report.error()).unwrap_or(self.on_panic)
    }

    /// Turns a panic into `on_panic`. Printing or dropping a report's cause can panic too, so that
    /// is part of `work`.
    fn contain<T>(&self, work: impl FnOnce() -> Result<T, Error<D>>) -> Result<T, Error<D>> {
        // C gives no promise of unwind safety to pass on: its pointers can reach anything.
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
            let error = self.on_panic;
            match panic_text(&*payload) {
                Some(text) => self.record(error, &format_args!("{error}: panicked: {text}")),
                None => self.record(error, &format_args!("{error}: panicked")),
            };
            discard(payload);
            Err(error)
        })
    }

    /// Records the error if it is a failure, and hands it back.
    fn record_failure(&self, error: Error<D>, message: &dyn fmt::Display) -> Error<D> {
        if error.kind().is_failure() {
            self.record(error, message);
        }
        error
    }

    /// Makes the error this thread's last error, and hands it back.
    fn record(&self, error: Error<D>, message: &dyn fmt::Display) -> Error<D> {
        if let Some(messages) = self.messages {
            messages.set(message);
        }
        // This fails only where `with_slot` would.
        let _ = self.slot.try_with(|slot| note(slot, error));
        error
    }

    /// The slot has no destructor, so native thread-local storage keeps it to the thread's very end.
    /// Where std emulates that storage the slot can be destroyed earlier, and then it counts as empty.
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

/// Prints a report and then each of its causes, on one line.
struct WithCauses<'a>(&'a BoxReport);

impl fmt::Display for WithCauses<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        self.0.causes().try_for_each(|cause| write!(f, ": {cause}"))
    }
}

/// `panic!` makes a payload of one of these two types. `panic_any` can make any other.
fn panic_text(payload: &(dyn Any + Send)) -> Option<&str> {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| payload.downcast_ref().copied())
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

/// Builds the `static` of a declaration. It runs in the compiler, so a wrong `on_panic` is a compile
/// error.
pub const fn error_api<D: Domain>(
    slot: &'static LocalKey<LastError<Error<D>>>,
    messages: Option<Messages>,
    on_panic: Error<D>,
) -> ErrorApi<D> {
    assert!(
        on_panic.kind().is_failure(),
        "`on_panic` must be a failure: after a warning or a pending code, C would carry on"
    );
    ErrorApi {
        slot,
        messages,
        on_panic,
    }
}

/// Gives this thread's last error, or success, and empties the slot.
pub fn get_last_error<D: Domain>(api: &ErrorApi<D>) -> Status<D> {
    api.with_slot(LastError::take).map_or(Ok(()), Err).into()
}

/// This thread's last error, or success.
pub fn peek_last_error<D: Domain>(api: &ErrorApi<D>) -> Status<D> {
    api.with_slot(LastError::peek).map_or(Ok(()), Err).into()
}

/// The message of this thread's newest failure. It is empty if there has been none.
pub fn last_error_message<D>(api: &ErrorApi<D>) -> *const c_char {
    api.messages.and_then(Messages::get).unwrap_or(c"".as_ptr())
}
