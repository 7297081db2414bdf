//! Writes one module for each table, in which every contender is expanded from the same rows.

#[path = "../tables.rs"]
mod tables;

use std::{env, fs, path::Path};

fn main() {
    let mut names = tables::VENDOR.to_vec();
    if cfg!(feature = "host") {
        names.extend(tables::SYNTHETIC);
    }
    let mut modules: String = names.into_iter().map(module).collect();
    if cfg!(feature = "firmware") {
        modules += &(libraries() + &fields());
    }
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
    let parts = [plain(&rows), packed(&rows), declaration(&rows)].join("} {");
    format!("pub mod {table} {{ contenders! {{ {table:?} {{ {parts} }} }} }}\n")
}

/// A hand-written newtype for each library of the whole program.
fn libraries() -> String {
    let modules = tables::LIBRARIES.map(|library| {
        let (module, rows) = (library.replace('-', "_"), plain(&tables::rows(library)));
        format!("pub mod {module} {{ newtype!({library:?} {rows}); }}\n")
    });
    modules.concat()
}

/// OpenCL's rows in two halves, for the domains that use one optional field each.
fn fields() -> String {
    let rows = tables::rows("opencl");
    let (first, second) = rows.split_at(rows.len() / 2);
    let halves = [first, second].map(declaration).join("} {");
    format!("pub mod fields {{ fields! {{ {{ {halves} }} }} }}\n")
}

fn declaration(rows: &[tables::Row]) -> String {
    rows.iter().map(tables::Row::declaration).collect()
}

fn plain(rows: &[tables::Row]) -> String {
    let line = |row: &tables::Row| format!("{} = {} => {:?},\n", row.variant, row.code, row.name);
    rows.iter().map(line).collect()
}

/// The hand-packed peer's names, their offsets, and the way from a code to its offset.
fn packed(rows: &[tables::Row]) -> String {
    let mut codes: Vec<i32> = rows.iter().map(|row| row.code).collect();
    let (first, last) = (*codes.iter().min().unwrap(), *codes.iter().max().unwrap());
    // A gap takes two bytes, and a code that is searched for takes four more.
    let index = if first.abs_diff(last) as usize <= 3 * rows.len() {
        codes = (first..=last).collect();
        format!("Index::Dense {{ first: {first}, len: {} }}", codes.len())
    } else {
        format!("Index::Sparse(&{codes:?})")
    };
    let (mut names, mut offsets) = (String::new(), vec![0]);
    for code in codes {
        names.extend(
            rows.iter()
                .find(|row| row.code == code)
                .map(|row| &*row.name),
        );
        offsets.push(names.len());
    }
    format!("{names:?}, {offsets:?}, {index}")
}
