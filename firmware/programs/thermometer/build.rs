//! Links defmt's table. `.cargo/config.toml` has the flags for retcode.

fn main() {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-changed=build.rs");
}
