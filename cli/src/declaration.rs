//! Prints a table as a `domain!` declaration.

use crate::table::Table;

/// The declaration of `table`, ending in a newline.
pub fn write(table: &Table, type_name: Option<&str>) -> String {
    let _ = (table, type_name);
    todo!()
}
