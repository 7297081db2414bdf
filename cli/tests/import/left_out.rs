//! A selected name is either in the table, or reported with the reason.

use crate::support::{Project, import};

#[test]
fn what_is_no_32_bit_integer_is_reported_and_harms_no_neighbour() {
    let cases = [
        ("1.5", "it is a float"),
        ("1e3", "it is a float"),
        ("\"text\"", "it is a string"),
        ("", "it has no value"),
        ("1, 2", "it is a list"),
        ("{ 0 }", "it is not an expression"),
        ("OPEN", "it is not an expression"),
        ("CALL(", "it is not an expression"),
        ("0x100000000LL", "its value does not fit in 32 bits"),
        ("(-2147483649LL)", "its value does not fit in 32 bits"),
        ("(~0ULL)", "its value does not fit in 32 bits"),
        ("(1 << 40)", "it is not an integer constant"),
        ("(1 / 0)", "it is not an integer constant"),
        ("((void *)0)", "it is not an integer constant"),
        ("((missing_t)1)", "it is not an integer constant"),
        ("((missing_t)2)", "it is not an integer constant"),
        ("CALL(1, 2)", "it is not an integer constant"),
        ("variable", "it is not an integer constant"),
        ("unsigned int", "it is not an integer constant"),
        ("__attribute__((unused))", "it is not an integer constant"),
    ];
    let mut header = String::from("extern int variable;\n#define OPEN (\n#define CALL(x) x\n");
    for (n, (body, _)) in cases.iter().enumerate() {
        header += &format!("#define E_BAD{n} {body}\n#define E_GOOD{n} {}\n", n + 1);
    }
    let run = import(header + "#define E_MAKE(n) n", "--prefix E_");

    let good: Vec<_> = (0..cases.len())
        .map(|n| format!("E_GOOD{n}={}", n + 1))
        .collect();
    assert_eq!(run.codes(), good.join(" "));
    for (n, (_, reason)) in cases.iter().enumerate() {
        run.assert_reports(&[&format!("left out E_BAD{n}: {reason}")]);
    }
    run.assert_reports(&["left out E_MAKE: it takes arguments"]);
    assert_eq!(run.stderr.matches("left out").count(), cases.len() + 1);
}

#[test]
fn failures_that_are_all_lost_to_one_cause_are_refused_with_that_cause() {
    let lost = |body: &str| -> String {
        let line = |n: i32| format!("#define E_{n} {}\n", body.replace('#', &n.to_string()));
        (1..300).map(line).collect()
    };
    for (header, cause) in [
        (lost("((status_t)-#)"), "status_t"),
        (lost("FAULT(#)") + "#define E_OK 0", "FAULT"),
        (lost("FAULT(#)") + "#define E_SEVERITY_ERROR 3", "FAULT"),
    ] {
        let run = import(header, "--prefix E_");
        run.assert_fails(1, &["E_1 and 298 more", "-D"]);
        assert_eq!(run.stderr.matches(&format!("`{cause}`")).count(), 1);
        assert!(!run.stderr.contains("--standalone"));
    }
}

#[test]
fn each_undeclared_identifier_is_named() {
    let header: String = (0..6000)
        .map(|n| format!("#define E_{n} MISSING_{n}\n"))
        .collect();
    let run = import(header + "#define E_IO 1", "--prefix E_");
    assert_eq!(run.codes(), "E_IO=1");
    run.assert_reports(&["left out E_5999: it is not an integer constant (`MISSING_5999` is not"]);
}

#[test]
fn no_warning_or_colour_flag_in_cc_changes_what_is_left_out() {
    let header =
        "#define E_OK 0U\n#define E_WIDE (1 << 40)\n#define E_IO 1U\nenum { E_FAR = 2 << 40 };";
    let project = Project::new(header);
    for flags in [
        "",
        "-w",
        "-Werror=type-limits -Wextra -Wconversion -Werror -pedantic-errors",
        "-Wno-overflow -Wno-shift-count-overflow",
        "-fdiagnostics-color=always -fmessage-length=20 -Wfatal-errors",
    ] {
        let run = project.import_with(flags, "--prefix E_");
        assert_eq!(run.codes(), "E_OK=0 E_IO=1", "{flags}");
        run.assert_reports(&["left out E_WIDE: it is not", "left out E_FAR: it is not"]);
    }
}

#[test]
fn keep_overrules_what_a_name_looks_like() {
    let header = "
        #define E_OK 0
        #define E_IO (-1)
        #define E_BUSY (-2)
        #define E_COUNT (-3)
        #define E_BAD_MASK 0xf0
        #define E_KIND_MASK 0xf00";
    let rest = "E_OK=0 E_IO=-1 E_BUSY=-2";
    assert_eq!(
        import(header, "--prefix E_").codes(),
        format!("{rest} E_BAD_MASK=240")
    );
    let run = import(
        header,
        "--prefix E_ --keep '*COUNT' --keep E_KIND_MASK --keep X",
    );
    assert_eq!(
        run.codes(),
        format!("{rest} E_COUNT=-3 E_BAD_MASK=240 E_KIND_MASK=3840")
    );
    assert_eq!(run.stderr, "retcode: --keep X matches no selected name\n");

    let header = "#define E_CRC 0xFFFFFFFEUL\n#define E_SIZE 0xFFFFFFFFUL";
    assert_eq!(import(header, "--prefix E_").codes(), "E_CRC=-2 E_SIZE=-1");
}

#[test]
fn sentinels_are_left_out() {
    for sentinel in [
        "ACME_ERR_COUNT",
        "ACME_NUM_ERRORS",
        "NUM_ACME_STATUS_CODES",
        "ACME_LAST",
        "acmeErrorMax",
        "ACME_ERR_LAST = ACME_ERR_IO",
        "ACME_RESULT_MAX_ENUM = 0x7FFFFFFF",
        "ACME_FORCE_UINT32 = 0xffffffff",
        "ACME_ERR_FORCE_SIZE = 0x7fff",
    ] {
        let header = format!("enum e {{ ACME_OK, ACME_ERR_IO, ACME_ERR_BUSY, {sentinel} }};");
        let run = import(header, "--enum e");
        assert_eq!(run.codes(), "ACME_OK=0 ACME_ERR_IO=1 ACME_ERR_BUSY=2");
        let name = sentinel.split(' ').next().unwrap();
        run.assert_reports(&[&format!("left out {name} ("), "sentinel"]);
    }

    let run = import(
        "#define E_BASE 64\n#define E_IO (E_BASE + 1)",
        "--prefix E_",
    );
    assert_eq!(run.codes(), "E_IO=65");
    run.assert_reports(&["left out E_BASE (64): other codes"]);
}

#[test]
fn codes_that_only_sound_like_sentinels_stay() {
    for code in [
        "ACME_ERR_COUNT, ACME_ERR_TAG",
        "ACME_ERR_INVALID_COUNT",
        "ACME_ERR_BUFFER_SIZE",
        "ACME_ERR_MAX_RETRIES",
        "ACME_STREAM_END",
        "ACME_ERR_SIZE = -1",
        "ACME_ERR_BAD_BASE",
        "ACME_ERR_UNKNOWN = 0x7fffffff",
    ] {
        let run = import(
            format!("enum e {{ ACME_OK, ACME_ERR_IO, {code} }};"),
            "--enum e",
        );
        assert!(run.codes().contains(code.split([' ', ',']).next().unwrap()));
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn names_that_rust_cannot_spell_are_changed_and_reported() {
    let run = import("enum e { ok, type, type_, self, A$B, A_B };", "--enum e");
    assert_eq!(run.codes(), "ok=0 type_2=1 type_=2 self_=3 A_B2=4 A_B=5");
    run.assert_reports(&["renamed type to type_2", "renamed A$B to A_B2"]);
}
