//! Asks the linker to fold everything identical that it can, on top of what LTO folds.

fn main() {
    println!("cargo::rustc-link-arg=--icf=all");
    println!("cargo::rerun-if-changed=build.rs");
}
