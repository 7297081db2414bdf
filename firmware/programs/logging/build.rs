//! Links defmt's table, and writes a domain with more rows than one byte can number.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-changed=build.rs");

    let rows: String = (1..=300)
        .map(|n| format!("Row{n} = {n} => MANY_ERR_{n}: Other,\n"))
        .collect();
    let domain =
        format!(r#"retcode::domain! {{ name: "many", success: 0, pub enum Many {{ {rows} }} }}"#);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("many.rs"), domain)?;
    Ok(())
}
