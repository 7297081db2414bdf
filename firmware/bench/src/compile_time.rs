//! The time that one large declaration takes to compile.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{print_header, print_row, scratch, tables};

pub fn measure(sh: &Shell) -> Result<()> {
    let root = sh.current_dir().join("../..");
    let lock = sh.read_file("Cargo.lock")?;
    let _inside = sh.push_dir(sh.create_dir(scratch("compile-time")?)?);
    let manifest = format!(
        "[workspace]\n[package]\nname = \"large\"\nedition = \"2024\"\n\
         [dependencies]\nretcode.path = {root:?}\nnum_enum = {{ version = \"0.7\", default-features = false }}\n"
    );
    sh.write_file("Cargo.toml", manifest)?;
    sh.write_file("Cargo.lock", lock)?;

    // The first run builds the dependencies, so that the second times only this crate.
    let time = |source: &str, command: &str| -> Result<String> {
        sh.write_file("src/lib.rs", "")?;
        cmd!(sh, "cargo {command} -q --target-dir target")
            .quiet()
            .run()?;
        sh.write_file("src/lib.rs", source)?;
        seconds(sh, command)
    };

    print_header(&[
        "Rows",
        "`cargo check`, s",
        "`cargo build`, s",
        "`cargo check` of the enum alone, s",
    ]);
    for count in [100, 1000, 3000] {
        let rows = tables::rows(&format!("sparse{count}"));
        let declaration: String = rows.iter().map(tables::Row::declaration).collect();
        let domain = format!(
            "retcode::domain! {{ name: \"large\", success: 0, pub enum Large {{ {declaration} }} }}"
        );
        let variants: String = rows
            .iter()
            .map(|row| format!("{} = {},", row.variant, row.code))
            .collect();
        let bare = format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, num_enum::TryFromPrimitive)]\n\
             #[repr(i32)] pub enum Large {{ {variants} }}"
        );
        print_row([
            count.to_string(),
            time(&domain, "check")?,
            time(&domain, "build")?,
            time(&bare, "check")?,
        ]);
    }
    cold(sh, &root)
}

/// A whole `cargo check` of a small crate, with nothing built before.
fn cold(sh: &Shell, root: &Path) -> Result<()> {
    print_header(&["A cold `cargo check`", "s"]);
    let ours = format!("retcode = {{ path = {root:?}, features = [\"littlefs\"] }}");
    let theirs = "#[derive(Debug, thiserror::Error)] pub enum E { #[error(\"io\")] Io }";
    for (name, dependency, source) in [
        (
            "retcode",
            &*ours,
            "pub type E = retcode::Error<retcode::catalog::Littlefs>;",
        ),
        ("thiserror", "thiserror = \"2\"", theirs),
    ] {
        let manifest =
            "[workspace]\n[package]\nname = \"small\"\nedition = \"2024\"\n[dependencies]";
        sh.write_file("Cargo.toml", format!("{manifest}\n{dependency}\n"))?;
        sh.write_file("src/lib.rs", source)?;
        sh.remove_path("target")?;
        cmd!(sh, "cargo fetch -q").quiet().run()?;
        print_row([name.into(), seconds(sh, "check")?]);
    }
    Ok(())
}

/// The processor time of one cargo command.
fn seconds(sh: &Shell, command: &str) -> Result<String> {
    let timed = cmd!(
        sh,
        "bash -c 'time \"$@\"' - cargo {command} -q --target-dir target"
    );
    let times = timed.env("TIMEFORMAT", "%U %S").read_stderr()?;
    let seconds: Result<f64, _> = times.split(' ').map(str::parse::<f64>).sum();
    Ok(format!("{:.1}", seconds.context(times)?))
}
