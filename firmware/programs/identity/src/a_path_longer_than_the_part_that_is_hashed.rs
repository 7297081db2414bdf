//! A fault hashes only the end of a long path, which takes other code than a short path does.

pub fn print() {
    crate::faults::print_routes!(crate::twins::one::Twin, i32::MIN);
}
