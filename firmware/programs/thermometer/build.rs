//! Links the script that keeps the tables of the program's own domains in the ELF and out of flash.

fn main() {
    println!("cargo::rustc-link-arg=-Tretcode.x");
    println!("cargo::rerun-if-changed=build.rs");
}
