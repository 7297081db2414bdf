//! Writes one module for each table, in which every contender is expanded from the same rows.

#[path = "../tables.rs"]
mod tables;

use std::{env, fs, path::Path};

fn main() {
    let mut names = tables::VENDOR.to_vec();
    if cfg!(feature = "host") {
        names.extend(tables::SYNTHETIC);
    }
    let modules: String = names.into_iter().map(module).collect();
    fs::write(
        Path::new(&env::var("OUT_DIR").unwrap()).join("tables.rs"),
        modules,
    )
    .unwrap();

    if cfg!(feature = "firmware") {
        println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-arg=-Tlink.x");
        println!("cargo::rustc-link-arg=-Tdefmt.x");
    }
    println!("cargo::rerun-if-changed=link.x");
}

fn module(table: &str) -> String {
    let rows = tables::rows(table);
    let declaration: String = rows.iter().map(tables::Row::declaration).collect();
    let plain: String = rows
        .iter()
        .map(|row| format!("{} = {} => {:?},\n", row.variant, row.code, row.name))
        .collect();
    format!("pub mod {table} {{ contenders! {{ {table:?} {{ {plain} }} {{ {declaration} }} }} }}\n")
}
