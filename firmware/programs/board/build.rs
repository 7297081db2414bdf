//! Shows the linker the `memory.x` of the target's architecture.

use std::env;

fn main() -> Result<(), env::VarError> {
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let architecture = env::var("CARGO_CFG_TARGET_ARCH")?;
    println!("cargo::rustc-link-search={root}/memory/{architecture}");
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}
