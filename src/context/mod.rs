//! The third layer: errors with their call, location and reason, and the types that remember them.

pub(crate) mod fault;
pub(crate) mod history;
pub(crate) mod last_error;
pub(crate) mod poll_ext;
pub(crate) mod reason;
pub(crate) mod report;
pub(crate) mod reportable;
pub(crate) mod result_ext;
