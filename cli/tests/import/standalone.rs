//! `--standalone` skips what is missing or broken, and never guesses at a value.

use crate::support::{Project, Run, import};

const CODES: &str = "#define E_OK 0\n#define E_IO 1\n";

fn standalone(header: &str) -> Run {
    import(header, "--prefix E_ --standalone")
}

#[test]
fn a_refusal_that_it_cures_says_so_and_it_says_what_it_skipped() {
    for (obstacle, skipped) in [
        (
            "#include \"board.h\"\n#include <../hal/pins.h>",
            "board.h, ../hal/pins.h",
        ),
        ("#error choose a chip", "choose a chip"),
        ("#if CONFIG(RADIO)\n#endif", "skipped a directive"),
        ("static inline void mask(irq_t line) {}", "irq_t"),
        (
            "void f(void) { __asm__(\"trap9\" ::: \"nowhere\"); }",
            "nowhere",
        ),
        (
            "void f(void) { __asm__(\"no_such_operation\"); }",
            "does not compile here",
        ),
        (
            "BEGIN_DECLS struct PACKED pin { port_t port; };",
            "does not compile here",
        ),
    ] {
        let header = format!("{obstacle}\n{CODES}enum {{ E_BUSY = E_IO + 1 /**< in use */ }};");
        import(&header, "--prefix E_").assert_fails(2, &["--standalone", "finds 3 codes"]);
        let run = standalone(&header);
        assert_eq!(run.codes(), "E_OK=0 E_IO=1 E_BUSY=2");
        assert_eq!(run.descriptions()[2], "in use");
        run.assert_reports(&["skipped", skipped]);
    }
}

#[test]
fn a_refusal_that_it_does_not_cure_is_silent_about_it() {
    let run = import("#include <codes.h>", "--prefix E_");
    run.assert_fails(2, &["codes.h"]);
    assert!(!run.stderr.contains("--standalone"));

    let run = Project::new("").run("import nowhere.h --name acme --prefix E_ --standalone");
    run.assert_fails(2, &["nowhere.h", "check the path"]);
    standalone("#include </no/such/root.h>").assert_fails(2, &["root.h"]);
}

#[test]
fn it_changes_nothing_for_a_header_that_compiles() {
    let header = format!("{CODES}struct s {{ char c[5]; }};\n#define E_SIZED sizeof(struct s)");
    assert_eq!(standalone(&header), import(&header, "--prefix E_"));
}

#[test]
fn typedefs_constants_and_the_types_of_stdint_still_count() {
    let declarations = "
        BEGIN_DECLS
        typedef int8_t small_t;
        typedef unsigned long uint32_t;
        typedef PACKED enum level { LOW = 3, HIGH } level_t;
        static const int BASE = 20;
        #define E_CAST ((small_t) - 1)
        #define E_WRAPPED ((uint8_t)INT16_C(0x102))
        #define E_LEVEL ((level_t)HIGH)
        #define E_WIDE ((uint32_t)BASE << 1)";
    assert_eq!(
        standalone(declarations).codes(),
        "E_CAST=-1 E_WRAPPED=2 E_LEVEL=4 E_WIDE=40"
    );

    let header = "#define E_OK ((int8_t)0)\n#define E_IO ((int8_t) - 1)";
    import(header, "--prefix E_").assert_fails(1, &["`int8_t`", "--standalone"]);
    assert_eq!(standalone(header).codes(), "E_OK=0 E_IO=-1");
}

#[test]
fn a_value_that_needs_what_was_skipped_is_left_out() {
    let run = standalone(
        "#include <board.h>
        typedef board_int_t code_t;
        enum {
            E_OK, E_A,
            E_NO1 = BOARD_BASE, E_NO2,
            E_B = 10, E_NO3 = E_NO2 + 1,
            E_C = 20, BOARD_CODES(x) E_NO4,
            E_D = 30,
        #include <board_codes.def>
            E_NO5,
            E_E = 40, E_F,
        };
        #define E_NO6 ((code_t) - 1)
        #define E_NO7 (E_NO1 + 1)",
    );
    assert_eq!(
        run.codes(),
        "E_OK=0 E_A=1 E_B=10 E_C=20 E_D=30 E_E=40 E_F=41"
    );
    for n in 1..=7 {
        run.assert_reports(&[&format!("left out E_NO{n}: ")]);
    }
    assert_eq!(
        run.stderr.matches("`BOARD_BASE` is not declared").count(),
        4
    );
}

#[test]
fn a_value_that_a_skipped_header_could_change_is_left_out() {
    let project = Project::new(
        "#ifndef ACME_H
        #define ACME_H
        #include <config.h>
        #ifndef BASE
        #define BASE 100
        #endif
        #define E_NO1 (BASE + 1)
        #if REVISION > 1
        #define E_NO2 7
        #else
        #define E_NO2 8
        #endif
        #define E_NO3 9
        #ifdef LEGACY
        #undef E_NO3
        #define E_NO3 10
        #endif
        #ifndef TINY
        #define E_OPTIONAL 11
        #endif
        enum {
            E_OK,
        #ifdef __SOME_COMPILER__
            E_NEVER,
        #endif
            E_A,
        #ifdef LEGACY
            E_OLD,
        #endif
            E_NO4,
            E_B = 20,
            E_NO5 = BASE + 2,
            E_NO6,
        };
        #endif",
    );
    let run = project.import("--prefix E_ --standalone");
    assert_eq!(run.codes(), "E_OPTIONAL=11 E_OK=0 E_A=1 E_B=20");
    for (n, cause) in (1..).zip(["BASE", "REVISION", "LEGACY", "LEGACY", "BASE", "BASE"]) {
        run.assert_reports(&[&format!("left out E_NO{n}: its value depends on {cause},")]);
    }

    let run = project.import("--prefix E_NO --standalone -DBASE=50 -DREVISION=2 --keep E_NO3");
    assert_eq!(run.codes(), "E_NO1=51 E_NO2=7 E_NO3=9 E_NO5=52 E_NO6=53");
}

#[test]
fn a_header_that_turns_up_after_all_is_not_called_skipped() {
    let header = "#include <bsp/types.h>\n#include <core/log.h>\n#include <chip.h>\n#define E_IO V";
    let project = Project::new("")
        .with("src/core/status.h", header)
        .with("src/core/log.h", "")
        .with("src/bsp/types.h", "#define V 7");
    let run = project.run("import src/core/status.h --name acme --json --prefix E_ --standalone");
    assert_eq!(run.codes(), "E_IO=7");
    run.assert_reports(&["skipped missing headers: chip.h\n"]);
}

#[test]
fn a_doubt_reaches_a_value_whose_macro_call_is_wrapped() {
    let run = standalone(
        "#include <config.h>
        #define MAKE(group, n) ((group) * 100 + (n))
        #ifdef NEW_CHIP
        #define GROUP 2
        #else
        #define GROUP 1
        #endif
        enum {
            E_IO = MAKE(0, 1),
            E_WRAPPED = MAKE(
                GROUP, 4),
            E_BUSY = MAKE(
                0, 2),
            E_PLAIN = MAKE(GROUP, 5),
        };",
    );
    assert_eq!(run.codes(), "E_IO=1 E_BUSY=2");
    run.assert_reports(&["left out E_WRAPPED: its value depends on NEW_CHIP"]);
}
