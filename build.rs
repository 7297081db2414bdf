//! Puts `retcode.x` where the linker finds it, and makes a link without it fail.
//!
//! This does nothing unless the feature `elf-tables` is on and the target has no operating system.

use std::{env, fs, io, path::Path};

/// Without `retcode.x`, the linker would put the tables in flash and say nothing.
///
/// Cargo passes a dependency's libraries to the final link, but not its linker arguments. A linker
/// reads a library that is a text file as one more script, so this check poses as a library.
///
/// The check uses a symbol that only `retcode.x` defines, and the symbol's name is the message.
/// `DEFINED` would not do, as it sees only the scripts that come earlier on the command line.
const CHECK: &str =
    r#"ASSERT("retcode's feature elf-tables needs -Clink-arg=-Tretcode.x in rustflags", "");"#;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");

    // The macro in src/interop/elf_tables/mod.rs has the same condition. WebAssembly is not ELF.
    let is = |name, value| env::var(name).is_ok_and(|found| found == value);
    let is_firmware = is("CARGO_CFG_TARGET_OS", "none") && !is("CARGO_CFG_TARGET_FAMILY", "wasm");
    if !cfg!(feature = "elf-tables") || !is_firmware {
        return Ok(());
    }

    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    fs::write(Path::new(&out).join("retcode.x"), include_str!("retcode.x"))?;
    fs::write(Path::new(&out).join("libretcode-check.a"), CHECK)?;
    println!("cargo::rustc-link-search=native={out}");
    println!("cargo::rustc-link-lib=static:-bundle=retcode-check");
    Ok(())
}
