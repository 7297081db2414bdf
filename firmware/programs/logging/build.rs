//! Links defmt's table, and writes the two domains between which defmt's index grows a second byte.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-changed=build.rs");

    let source = domain("Byte", 256) + &domain("Many", 257);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("large.rs"), source)?;
    Ok(())
}

/// The codes run downwards, so that a row's position in the declaration differs from its rank.
fn domain(type_name: &str, rows: u32) -> String {
    let (name, prefix) = (type_name.to_lowercase(), type_name.to_uppercase());
    let rows: String = (1..=rows)
        .map(|n| format!("Row{n} = -{n} => {prefix}_ERR_{n}: Other,\n"))
        .collect();
    format!("retcode::domain! {{ name: {name:?}, success: 0, pub enum {type_name} {{ {rows} }} }}")
}
