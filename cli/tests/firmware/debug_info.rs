//! The debug information that rustc writes, against the paths that `Location` gives in that program.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use retcode::__siblings::fault::fault_at;
use tempfile::TempDir;

use crate::run_in;

/// Prints a location as `here()` takes it. All of this is inlined into `main`.
const SHOW: &str = r#"
#[track_caller]
#[inline(always)]
fn here() -> &'static core::panic::Location<'static> {
    core::panic::Location::caller()
}

#[inline(always)]
pub fn show<T>() {
    println!("{} {}", here().file(), here().line());
}
"#;

const MAIN: &str = r#"
#[path = "../shared.rs"]
mod shared;
#[path = "a/module/whose/path/is/longer/than/the/hashed/part.rs"]
mod long;

fn main() {
    show::<()>();
    shared::show::<()>();
    long::show::<()>();
    member::show::<()>();
    outside::show::<()>();
}
"#;

fn rustc(directory: &Path, arguments: &[&str]) {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(directory).arg("--edition=2024");
    let output = rustc.args(arguments).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
}

/// Builds a program as cargo would, and asserts that each of its locations is resolved to the path
/// that the program itself printed. `{root}` in a flag stands for the directory that holds it all.
fn assert_resolved(flags: &str) {
    let directory = TempDir::new().unwrap();
    let root = directory.path().canonicalize().unwrap();
    let (workspace, outside) = (root.join("workspace"), root.join("registry/outside-1.0.0"));
    let outside_lib = outside.join("src/lib.rs");
    for (path, main) in [
        (workspace.join("app/src/main.rs"), MAIN),
        (workspace.join("app/shared.rs"), ""),
        (
            workspace.join("app/src/a/module/whose/path/is/longer/than/the/hashed/part.rs"),
            "",
        ),
        (workspace.join("member/src/lib.rs"), ""),
        (outside_lib.clone(), ""),
    ] {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, [SHOW, main].concat()).unwrap();
    }

    // Cargo compiles a member of the workspace by a relative path, and any other crate in its own
    // directory and by an absolute path.
    let root_text = root.to_str().unwrap();
    let build = |directory: &Path, source: &str, arguments: &str| {
        let words = [flags, arguments, "--out-dir={root} -L{root}"];
        let words = words.iter().flat_map(|words| words.split(' '));
        let words: Vec<_> = words
            .map(|word| word.replace("{root}", root_text))
            .collect();
        let words: Vec<_> = words.iter().map(String::as_str).chain([source]).collect();
        rustc(directory, &words);
    };
    build(
        &outside,
        outside_lib.to_str().unwrap(),
        "--crate-type=lib --crate-name=outside",
    );
    build(
        &workspace,
        "member/src/lib.rs",
        "--crate-type=lib --crate-name=member",
    );
    build(
        &workspace,
        "app/src/main.rs",
        "--extern=member --extern=outside",
    );

    let printed = Command::new(root.join("main")).output().unwrap().stdout;
    let (mut log, mut expected) = (String::new(), String::new());
    for location in String::from_utf8(printed).unwrap().lines() {
        let (path, line) = location.rsplit_once(' ').unwrap();
        log += &format!("{}\n", fault_at("lwip", -1, path, line.parse().unwrap()));
        // An older rustc gives a member's inlined code an absolute path.
        let path = path.replace('\\', "/");
        let shown = path.rsplit("/workspace/").next().unwrap();
        expected += &format!("ERR_MEM (lwip:-1) at {shown}:{line}\n");
    }
    assert_eq!(log.lines().count(), 5);
    fs::write(root.join("log"), log).unwrap();
    assert_eq!(run_in(&root, "decode log --elf main").answer(), expected);
}

#[test]
fn dwarf_4_with_line_tables_only() {
    assert_resolved("-Cdwarf-version=4 -Cdebuginfo=line-tables-only -Copt-level=z");
}

#[test]
fn dwarf_5_with_compressed_sections() {
    assert_resolved("-Cdwarf-version=5 -g -Clink-arg=-Wl,--compress-debug-sections=zlib");
}

#[test]
fn split_debug_information() {
    assert_resolved("-Cdwarf-version=5 -g -Csplit-debuginfo=unpacked");
}

#[test]
fn paths_as_windows_spells_them() {
    assert_resolved(r"-g --remap-path-prefix={root}=C:\Users\me");
}

#[test]
fn paths_that_are_remapped_to_relative_ones() {
    assert_resolved("-g --remap-path-prefix={root}=~ --remap-path-prefix={root}/workspace=");
}
