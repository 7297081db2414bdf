//! What the expansions of retcode's macros use. Any release may change it.

#[cfg(feature = "defmt")]
pub use defmt;
pub use num_enum;

pub use crate::code::any_error::Descriptor;
pub use crate::code::domain::{Declared, DeclaredCounting};
pub use crate::code::error::failure;
pub use crate::code::error_traits::Subset;
pub use crate::code::try_from::unlisted;
#[cfg(feature = "defmt")]
pub use crate::interop::defmt::{
    mirror::{mirror_bytes, mirror_indices, mirrored_name},
    write_status,
};
pub use crate::macros::subset::{check_member, same_domain};
pub use crate::table::build::*;
