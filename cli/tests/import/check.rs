//! `--check` lists how a header differs from a declaration or from a catalog domain.

use crate::support::{Project, Run};

const HEADER: &str = "enum { E_OK, E_IO = -1, E_BUSY = -2 };";

fn declaration(name: &str, fields: &str, rows: &str) -> String {
    format!("retcode::domain! {{ name: {name:?}, success: 0, {fields} enum Acme {{ {rows} }} }}\n")
}

fn check(header: &str, source: impl AsRef<[u8]>, options: &str) -> Run {
    let project = Project::new(header).with("status.rs", source);
    project.run(&format!(
        "import acme.h --prefix E_ --check status.rs {options}"
    ))
}

#[track_caller]
fn assert_lists(run: &Run, lines: &[&str]) {
    assert_eq!(
        run.stdout.lines().collect::<Vec<_>>(),
        lines,
        "{}",
        run.stderr
    );
    assert_eq!(
        run.status,
        Some(i32::from(!lines.is_empty())),
        "{}",
        run.stderr
    );
}

#[test]
fn each_kind_of_difference_is_listed() {
    let rows = "Ok = 0 => E_OK: Success, Io = -1 => E_IO | E_EIO: Io, Busy = -2 => E_BUSY: Busy,
        Old = -3 => E_OLD: Other, Gone = -4 => E_GONE: Other";
    let source = declaration("acme", "", rows);
    let header = "enum { E_OK, E_IO = -1, E_BUSY = -5, E_NEW = -3, E_LOCKED = -5 };";
    let lines = [
        "added       E_LOCKED (-5)",
        "added       E_NEW (-3)",
        "removed     E_EIO (-1)",
        "removed     E_OLD (-3)",
        "removed     E_GONE (-4)",
        "renumbered  E_BUSY was -2 and is now -5",
        "reused      -3 was E_OLD and is now E_NEW",
    ];
    assert_lists(&check(header, &source, ""), &lines);

    let excludes = "--exclude E_LOCKED --exclude 'E_?IO' --exclude E_GONE --exclude E_OLD";
    assert_lists(
        &check(header, &source, excludes),
        &[lines[1], lines[5], lines[6]],
    );
}

#[test]
fn a_declaration_agrees_however_it_is_written() {
    for (fields, rows) in [
        ("", "A = 0 => E_OK: Success, B = -1 => E_IO: Io, C = -2 => E_BUSY: Busy"),
        (
            "notation: Hex, version: concat!(\"1\", \".0\"), counts: true, masks: [-0x7f80, -0x7f],",
            "/** é */ #[deprecated] r#A = 0_u8 => E_OK: Success, B = 0xffff_ffff => E_IO: Io,
             C = -(1 << 2) + 2 => E_BUSY: Busy,",
        ),
        ("", "A = sys::E_OK => E_OK: Success, B = sys::e_t_E_IO => E_IO: Io, C = 0xfffffffe_u32 as i32 => E_BUSY: Io"),
        (
            "",
            "A = 0 => E_OK: Success, #[cfg(windows)] B = -9 => E_IO: Io, #[cfg(unix)] B = -1 => E_IO: Io,
             #[cfg(windows)] W = -7 => E_WIN: Io, C = -2 => E_BUSY: Busy",
        ),
    ] {
        let source = format!("\u{feff}mod m {{ fn f() {{ {} }} }}", declaration("acme", fields, rows));
        let run = check(HEADER, source.replace('\n', "\r\n"), "");
        assert_lists(&run, &[]);
        run.assert_reports(&["no difference in 3 names"]);
    }
}

#[test]
fn a_declared_name_is_compared_even_if_it_is_not_selected_or_looks_like_a_count() {
    let rows = "A = 0 => SUCCESS: Success, B = 1 => E_IO: Io, C = 2 => E_COUNT: Other";
    let source = declaration("acme", "", rows);
    assert_lists(&check("enum { SUCCESS, E_IO, E_COUNT };", source, ""), &[]);
}

#[test]
fn a_name_that_an_include_brings_is_not_new() {
    let own = declaration(
        "acme",
        "includes: [retcode::catalog::LinuxErrno, Hci at 0x100],",
        "A = -1 => E_IO: Io",
    );
    let other = declaration("hci", "", "A = 7 => E_HCI: Io").replace("Acme", "Hci");
    let header = "enum { E_IO = -1, EPERM = 1, E_HCI = 7, E_NEW };";
    let run = check(header, own + &other, "--name acme --prefix EPERM");
    assert_lists(&run, &["added       E_NEW (8)"]);
}

#[test]
fn a_catalog_domain_is_compared_for_the_rows_that_both_have() {
    let check =
        |header: &str, options| Project::new(header).run(&format!("import acme.h {options}"));
    let options = "--prefix LFS_ERR_ --check littlefs";
    assert_lists(
        &check("enum { LFS_ERR_IO = -5, LFS_ERR_NEW = -999 };", options),
        &[],
    );
    assert_lists(
        &check("enum { LFS_ERR_IO = -6, LFS_ERR_NEW = -28 };", options),
        &[
            "renumbered  LFS_ERR_IO was -5 and is now -6",
            "reused      -28 was LFS_ERR_NOSPC and is now LFS_ERR_NEW",
        ],
    );
    check("enum { LFS_ERR_NEW = -999 };", options).assert_fails(1, &["none of the names"]);
    check("", "--check littelfs").assert_fails(2, &["did you mean `littlefs`"]);

    let errno = "#define EPERM 1\n#define EIO 5";
    check(errno, "--check linux-kernel").assert_fails(1, &["pass --negate"]);
    assert_lists(&check(errno, "--check linux-kernel --negate"), &[]);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let one = declaration("one", "", "A = -1 => E_IO: Io");
    let two = one.clone() + &one.replace("one", "two");
    for (source, options, message) in [
        ("fn main() {}", "", "no `domain!`"),
        ("\n\nfn main() {", "", "line 3"),
        (&format!("\n{}", one.replace("=>", "->")), "", "line 2"),
        (
            &one.replace("A = -1", "$($rows)* A = -1"),
            "",
            "another macro",
        ),
        (&two, "", "`one`, `two`: choose one with --name"),
        (&one, "--name two", "but not `two`"),
        (&("(".repeat(100_000) + &")".repeat(100_000)), "", "nest"),
    ] {
        check(HEADER, source, options).assert_fails(2, &["status.rs", message]);
    }
    check(HEADER, b"// \xe9", "").assert_fails(2, &["UTF-8"]);
    Project::new(HEADER)
        .run("import acme.h --check gone.rs")
        .assert_fails(2, &["gone.rs"]);
}
