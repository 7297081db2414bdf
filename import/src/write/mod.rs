//! The sixth stage: writes a table as a `domain!` declaration, or as a C header.

pub mod c_header;
pub mod declaration;
mod doc_comment;
pub mod names;
pub mod record;
pub mod value;
pub mod variants;
