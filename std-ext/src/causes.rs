//! Joins two chains of causes into one.

use std::{error::Error, fmt, iter, sync::Arc};

pub(crate) type Cause = Box<dyn Error + Send + Sync>;

/// `error`, then its source, and so on.
pub(crate) fn chain<'a>(
    error: &'a (dyn Error + 'static),
) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    iter::successors(Some(error), |&link| link.source())
}

/// The chain of `newer`, followed by that of `older`.
pub(crate) fn join(newer: Cause, older: Cause) -> Cause {
    let head: Arc<dyn Error + Send + Sync> = newer.into();
    let depths = 0..chain(&*head).count();
    depths.rfold(older, |next, depth| {
        let head = Arc::clone(&head);
        Box::new(Link { head, depth, next })
    })
}

/// The error that `link` stands for. That is `link` itself, unless [`join`] made it.
pub(crate) fn unwrapped<'a>(link: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    link.downcast_ref()
        .map_or(link, |link: &Link| unwrapped(link.error()))
}

/// Stands for one error of a chain, and has another source. An error's own cannot be changed.
struct Link {
    head: Arc<dyn Error + Send + Sync>,
    depth: usize,
    next: Cause,
}

impl Link {
    fn error(&self) -> &(dyn Error + 'static) {
        chain(&*self.head).nth(self.depth).unwrap_or(&*self.head)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.error(), f)
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.error(), f)
    }
}

impl Error for Link {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&*self.next)
    }
}
