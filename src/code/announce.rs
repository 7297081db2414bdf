//! Lets `retcode_std::find_error` see an error through a type that it cannot name.
//!
//! A downcast needs the exact type, and nobody can list every subset or every size of reason.
//! `Error::provide` is meant for this, but it is unstable. What all those types do share is that
//! they pass their formatter on to the error inside them. So the errors announce themselves from
//! `Display`, and print what they always print.

use core::{any::Any, cell::Cell, fmt};

/// A function that is given an error that is being printed, and the formatter that prints it.
pub type Listener = fn(&dyn Any, &fmt::Formatter<'_>);

std::thread_local! {
    /// It is set only while this thread searches a chain of errors.
    pub static LISTENER: Cell<Option<Listener>> = const { Cell::new(None) };
}

pub(crate) fn announce(error: &dyn Any, f: &fmt::Formatter<'_>) {
    if let Ok(Some(listener)) = LISTENER.try_with(Cell::get) {
        listener(error, f);
    }
}
