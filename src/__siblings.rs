//! What retcode-std and retcode-cli use. Any release may change it.

#[cfg(feature = "std")]
pub use crate::code::announce::{LISTENER, Listener};
pub use crate::code::text::{Text, write_label};
pub use crate::context::fault::for_tools as fault;
pub use crate::context::last_error::{failure_in, note};
pub use crate::context::reportable::{Context, Reportable};
#[cfg(feature = "std")]
pub use crate::interop::std_io::std_kind;
pub use crate::table::parts::{Masks, Piece};
pub use crate::table::{
    build::count_enabled, count_rows, header_of, row_at, rules, spelling::Spelled,
};
