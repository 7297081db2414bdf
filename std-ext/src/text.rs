//! The pieces of an error's text, which work alike for a row and for a code made of parts.

use retcode::AnyError;

/// What `Display` prints before the bracket: a name, or a sum such as `A + B + ?`.
pub(crate) fn label(error: AnyError) -> Option<String> {
    Some(error.to_string().split_once(" (")?.0.to_owned())
}

/// What `describe` adds to `Display`: the row's description, or those of the parts.
pub(crate) fn meaning(error: AnyError) -> Option<String> {
    let described = error.describe().to_string();
    Some(described.strip_prefix(&format!("{error}: "))?.to_owned())
}
