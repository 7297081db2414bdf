//! What retcode-std and retcode-cli use. Any release may change it.

pub use crate::code::text::Text;
pub use crate::context::last_error::{failure_in, note};
pub use crate::context::reportable::{Context, Reportable};
pub use crate::table::{build::count_enabled, row_at};
