//! However a header is saved or named, the result is the same.

use crate::support::{Project, Run, import};

const HEADER: &str = "\
/** déjà fait */
#define E_OK 0
#define E_HOT \\
    1 // over 85 °C
enum {
    E_IO = 2, /* one
                 two */
};
";

#[test]
fn windows_and_old_mac_files_read_like_clean_ones() {
    let clean = import(HEADER, "--prefix E_");
    assert_eq!(clean.descriptions(), ["déjà fait", "over 85 °C", "one two"]);

    let crlf = HEADER.replace('\n', "\r\n");
    let latin_1 = crlf.chars().map(|c| u8::try_from(c).unwrap()).collect();
    for saved in [
        format!("\u{feff}{crlf}").into_bytes(),
        HEADER.replace('\n', "\r").into_bytes(),
        HEADER.replace('\n', " \t\n").into_bytes(),
        HEADER.trim_end().into(),
        crlf.into_bytes(),
        latin_1,
    ] {
        assert_eq!(import(saved, "--prefix E_"), clean);
    }
}

#[test]
#[cfg(unix)]
fn paths_and_definitions_stay_data() {
    let clean = import(HEADER, "--prefix E_");
    for name in [
        "a b.h",
        "$(touch x);.h",
        "-o.h",
        "@args",
        "q\"uote.h",
        "b\\s.h",
        "é.hpp",
    ] {
        let project = Project::new("").with(name, HEADER);
        let mut command = project.command("import --name acme --json --prefix E_ --");
        assert_eq!(Run::of(command.arg(name)), clean, "{name}");
    }
    for dir in ["-", "@args", "a b", "=x"] {
        let project = Project::new("#include <in.h>").with(&format!("{dir}/in.h"), HEADER);
        assert_eq!(
            project.import(&format!("--prefix E_ '-I={dir}'")),
            clean,
            "{dir}"
        );
    }
    let run = import(
        "#define E_A V",
        "--prefix E_ -D 'V=(1 + 2) * 3' -D 'W=$(x) -o y'",
    );
    assert_eq!(run.codes(), "E_A=9");
}

#[test]
fn a_header_is_also_found_as_include_finds_it() {
    let project = Project::new("").with("sdk/acme/status.h", HEADER);
    let mut command = project.command("import acme/status.h -I sdk --name acme --json --prefix E_");
    assert_eq!(Run::of(&mut command), import(HEADER, "--prefix E_"));
}

#[test]
fn cc_may_hold_arguments() {
    let project = Project::new("#define E_A V\nstatic int unused;");
    let run = project.import_with("'-DV=1 + 2' -O2 -g -flto -Wall -Werror ", "--prefix E_");
    assert_eq!(run.codes(), "E_A=3");
}

#[test]
fn comments_in_another_encoding_are_read_when_it_is_named() {
    // In Shift-JIS the last byte of the second comment is that of a backslash.
    for (label, first, second) in [
        ("gbk", "成功", "内存不足"),
        ("Shift_JIS", "成功", "実行不可能"),
    ] {
        let header =
            format!("#define E_OK 0 /* {first} */\n#define E_A 1 // {second}\r\n#define E_B 2");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let project = Project::new(encoding.encode(&header).0);

        let run = project.import(&format!("--prefix E_ --encoding {label}"));
        assert_eq!((&*run.codes(), &*run.stderr), ("E_OK=0 E_A=1 E_B=2", ""));
        assert_eq!(run.descriptions(), [first, second, "-"]);
        project
            .import("--prefix E_")
            .assert_reports(&["--encoding"]);
    }
    let heading = encoding_rs::SHIFT_JIS.encode("// 性能\n#define E_A 1\n\n#define E_B 2");
    import(heading.0, "--prefix E_").assert_reports(&["may hide codes", "--encoding"]);

    for label in ["klingon", "utf-16"] {
        import(HEADER, &format!("--prefix E_ --encoding {label}")).assert_fails(2, &["gbk"]);
    }
}

#[test]
fn a_headers_own_path_shows_where_its_includes_are() {
    for (include, stored) in [
        ("<acme/types.h>", "sdk/acme/types.h"),
        ("\"acme/types.h\"", "sdk/acme/types.h"),
        ("<types.h>", "sdk/acme/net/types.h"),
    ] {
        let project = Project::new("")
            .with(
                "sdk/acme/net/status.h",
                format!("#include {include}\n#define E_A V"),
            )
            .with(stored, "#define V 7");
        let run = project.run("import sdk/acme/net/status.h --name acme --json --prefix E_");
        assert_eq!(run.codes(), "E_A=7");
        run.assert_reports(&["added -I "]);
    }
    // A file of that name further up is no part of the library.
    let project = Project::new("")
        .with("sdk/a/status.h", "#include <board.h>")
        .with("board.h", "");
    let run = project.run("import sdk/a/status.h --name acme --prefix E_");
    run.assert_fails(2, &["board.h", "-I DIR"]);
}
