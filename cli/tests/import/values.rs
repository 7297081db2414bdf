//! Each name gets the value that C gives it.

use crate::support::{Project, import};

#[test]
fn enums_are_found_by_tag_or_by_any_typedef() {
    let header = "
        enum other { X };
        typedef enum later early_t;
        typedef enum __attribute__((packed)) tag {
            A, B __attribute__((deprecated(\"a, b\"))), C = -4, D, E = sizeof(char[3]) + ',', F,
        } first_t, *pointer_t;
        typedef enum tag second_t;
        typedef const second_t third_t;
        enum later { L = 9 };
        struct holder { enum inner { I = 7 } field; };";
    for name in ["tag", "'enum tag'", "first_t", "second_t", "third_t"] {
        let run = import(header, &format!("--enum {name} --success A"));
        assert_eq!(run.codes(), "A=0 B=1 C=-4 D=-3 E=47 F=48");
    }
    assert_eq!(import(header, "--enum early_t").codes(), "L=9");
    assert_eq!(import(header, "--enum inner").codes(), "I=7");
    import(header, "--enum pointer_t").assert_fails(1, &["no enum `pointer_t`"]);
}

#[test]
fn macros_may_hold_casts_expressions_and_other_macros() {
    let header = "
        typedef signed char small_t;
        #define E_FORWARD (E_OCTAL + 1)
        #define E_OCTAL 010
        #define E_CAST ((small_t)0xfb)
        #define MAKE(module, n, text) (-((module) << 8 | (n)))
        #define E_NESTED MAKE(2, E_OCTAL, \"unused\")
        #define E_CONTINUED \\
            (3 > 2 ? 'A' : 0)
        #define E_REDEFINED 1
        #undef E_REDEFINED
        #define E_REDEFINED 2
        #define E_GONE 3
        #undef E_GONE
        enum { E_BOTH = 4 };
        #define E_BOTH E_BOTH
        static const int E_STATIC = 5;";
    assert_eq!(
        import(header, "--prefix E_").codes(),
        "E_FORWARD=9 E_OCTAL=8 E_CAST=-5 E_NESTED=-520 E_CONTINUED=65 E_REDEFINED=2 E_BOTH=4 \
         E_STATIC=5"
    );
}

#[test]
fn x_macros_conditions_and_includes_are_followed() {
    let header = "
        #include <list.h>
        enum e {
        #define X(name) E_##name,
            LIST(X)
        #if 0
            E_DEAD,
        #elif LEVEL > 1
            E_EXTRA,
        #endif
            E_AFTER
        };";
    let project = Project::new(header).with("inc/list.h", "#define LIST(X) X(OK) X(BUSY)");
    let plain = project.import("--enum e -I inc");
    assert_eq!(plain.codes(), "E_OK=0 E_BUSY=1 E_AFTER=2");
    let extra = project.import("--enum e -Iinc -DLEVEL=2");
    assert_eq!(extra.codes(), "E_OK=0 E_BUSY=1 E_EXTRA=2 E_AFTER=3");
}

#[test]
fn a_code_is_any_32_bits() {
    let header = "
        #define E_HIGH 0x80100001UL
        #define E_ALL 4294967295ULL
        #define E_TOP 2147483647L
        #define E_BOTTOM (-2147483647LL - 1)
        #define E_SHORT ((unsigned short)0x8001)";
    assert_eq!(
        import(header, "--prefix E_").codes(),
        "E_HIGH=-2146435071 E_ALL=-1 E_TOP=2147483647 E_BOTTOM=-2147483648 E_SHORT=32769"
    );
}

#[test]
fn a_row_is_named_after_the_name_that_its_aliases_refer_to() {
    let header = "
        #define E_OLD (E_NEW)
        #define E_NEW 1
        #define E_SAME 1
        enum { E_WARNING_START = 2, E_SLOW = 2, E_DEFAULT = 0, E_OK = 0 };";
    assert_eq!(
        import(header, "--prefix E_").codes(),
        "E_NEW|E_SAME|E_OLD=1 E_SLOW|E_WARNING_START=2 E_OK|E_DEFAULT=0"
    );
}

#[test]
fn kinds_follow_the_success_rule() {
    let header = "enum e { E_FAIL = -1, E_NO, E_OK, E_MORE };";
    for (rule, kinds) in [
        ("0", ["Other", "Success", "Other", "Other"]),
        ("-1", ["Success", "Other", "Other", "Other"]),
        ("1..", ["Other", "Other", "Success", "Success"]),
    ] {
        let run = import(header, &format!("--enum e --success {rule}"));
        assert_eq!(run.column("kind"), kinds);
    }
}

#[test]
fn the_notation_is_the_headers() {
    for (header, notation) in [
        (
            "enum { E_OK = 0x0, E_A = -1, E_B = -2, E_C = 0x10 };",
            "Decimal",
        ),
        ("enum { E_OK = 0, E_A = 0x10, E_B, E_C };", "Hex"),
        ("#define BASE 0x80000000UL\n#define E_A (BASE + 1)", "Hex"),
        ("#define E_A -0x3e00", "SignedHex"),
    ] {
        assert_eq!(import(header, "--prefix E_").table()["notation"], notation);
    }
}

#[test]
fn success_may_be_given_by_name_and_need_not_be_selected() {
    let header = "#define BASE 0x70\nenum { ACME_DONE = BASE, E_IO = BASE - 1 };";
    for (rule, stored) in [("ACME_DONE", "112"), ("' ACME_DONE.. '", "112..")] {
        let run = import(header, &format!("--prefix E_ --success {rule}"));
        assert_eq!(
            (&*run.codes(), &*run.stderr),
            ("ACME_DONE=112 E_IO=111", "")
        );
        assert_eq!(run.table()["success"], stored);
    }
    let run = Project::new(header).run("import acme.h --name acme --prefix E_ --success ACME_DONE");
    assert!(run.stdout.contains("success: 0x70,"), "{run:?}");
}

#[test]
fn negate_serves_calls_that_return_the_negative_of_a_name() {
    let header = "enum e { E_NONE, E_IO = 0x10, E_BUSY };";
    import(header, "--enum e --success 0..").assert_fails(1, &["pass --negate"]);
    let run = import(header, "--enum e --success 0.. --negate");
    assert_eq!(run.codes(), "E_NONE=0 E_IO=-16 E_BUSY=-17");
    assert_eq!(run.table()["notation"], "SignedHex");
    import("#define E_IO -1", "--prefix E_ --success 0.. --negate")
        .assert_fails(1, &["drop --negate"]);
}

#[test]
fn a_deprecated_name_does_not_head_a_row() {
    let header = "
        #define DEPRECATED_CONSTANT(value) value
        #define E_OLD_A DEPRECATED_CONSTANT(1)
        #define E_A 1
        /** @deprecated use E_B */
        #define E_OLD_B 2
        /** replaces a deprecated name */
        #define E_B E_OLD_B
        enum { E_OLD_C __attribute__((deprecated)) = 3, E_C = 3 };";
    let run = import(header, "--prefix E_");
    assert_eq!(run.codes(), "E_A|E_OLD_A=1 E_B|E_OLD_B=2 E_C|E_OLD_C=3");
    assert_eq!(run.descriptions()[1], "replaces a deprecated name");
}
