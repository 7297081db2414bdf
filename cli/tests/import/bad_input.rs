//! Bad input gets exit status 2, and a message with the cause and the way out.

use std::fs::File;

use crate::support::{Project, Run, import};

#[test]
fn a_missing_compiler_is_named() {
    let project = Project::new("#define E_A 1");
    let mut command = project.command("import acme.h --name acme --prefix E_");
    Run::of(command.env("CC", "no-such-cc -O2")).assert_fails(2, &["`no-such-cc`", "CC"]);
    Run::of(command.env("CC", "cc 'open")).assert_fails(2, &["CC has a quote"]);
}

#[test]
fn a_missing_header_or_include_is_named() {
    let project = Project::new("#include <acme_types.h>");
    project
        .import("--prefix E_")
        .assert_fails(2, &["acme_types.h", "-I DIR"]);
    let mut command = project.command("import nowhere.h --name acme --prefix E_");
    Run::of(&mut command).assert_fails(2, &["nowhere.h", "check the path"]);
    let mut command = project.command("import . --name acme --prefix E_");
    Run::of(&mut command).assert_fails(2, &["not a file"]);
}

#[test]
fn a_header_that_does_not_compile_shows_the_compilers_error() {
    import("#error set BOARD", "--prefix E_").assert_fails(2, &["acme.h:1", "set BOARD", "-D"]);
    import("#define E_A 1\nsize_t f(void);", "--prefix E_").assert_fails(2, &["size_t"]);
    import(b"\xff\xfe#\0", "--prefix E_").assert_fails(2, &["UTF-16", "save it as UTF-8"]);
}

#[test]
fn bad_options_are_refused() {
    let project = Project::new("#define E_A 1");
    project
        .import("--prefix E_ --success ok")
        .assert_fails(2, &["not a success rule"]);
    project
        .import("--prefix E_ -D @file")
        .assert_fails(2, &["NAME=VALUE"]);
    project
        .import("--prefix E_ -D 'A\n#error'")
        .assert_fails(2, &["one line"]);
    let mut command = project.command("import acme.h --name 'a\"b' --prefix E_");
    Run::of(&mut command).assert_fails(2, &["not a domain name"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let project = Project::new("");
    let header = File::create(project.dir().join("acme.h")).unwrap();
    header.set_len((64 << 20) + 1).unwrap();
    project.import("--prefix E_").assert_fails(2, &["64 MiB"]);

    let many: String = (0..20_001)
        .map(|n| format!("#define E_{n} {n}\n"))
        .collect();
    import(many, "--prefix E_").assert_fails(2, &["at most 20000"]);

    let flood = format!(
        "#define A \"{}\"\n{}",
        "x".repeat(1 << 20),
        "A\n".repeat(65)
    );
    import(flood, "--prefix E_").assert_fails(2, &["output passed the limit of 64 MiB"]);
}

#[test]
fn a_macro_that_a_condition_calls_can_be_defined() {
    for condition in ["!ENABLED(OWN_CODES)", "defined(A) || !WANTED"] {
        let header =
            format!("#define WANTED ENABLED(1)\n#if {condition}\nenum e {{ OK, IO }};\n#endif");
        let run = import(&header, "--enum e");
        run.assert_fails(2, &["acme.h:", "-D 'MACRO(...)=0'"]);
        assert!(!run.stderr.contains("--standalone"));
        assert_eq!(
            import(header, "--enum e -D 'ENABLED(...)=0'").codes(),
            "OK=0 IO=1"
        );
    }
}
