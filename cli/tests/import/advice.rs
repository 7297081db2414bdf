//! The options that a message suggests work when they are typed.

use crate::support::{Project, Run};

/// Runs `command`, and then runs it again with the options that its message suggests.
#[track_caller]
fn follow_advice(project: &Project, command: &str) -> (String, Run) {
    let stderr = project.run(command).stderr;
    let (start, _) = stderr.rsplit_once(", which finds").expect(&stderr);
    let (_, options) = start.rsplit_once("pass ").unwrap();
    (options.into(), project.run(&format!("{command} {options}")))
}

#[test]
fn a_value_that_needs_a_missing_header_asks_for_its_directory() {
    let project = Project::new("#include <base/status.h>\nenum { E_A = 1, E_B = LOST };");
    let (options, run) = follow_advice(&project, "import acme.h --name acme --prefix E_ --json");
    assert_eq!((&*options, &*run.codes()), ("--standalone", "E_A=1"));
    run.assert_reports(&["left out E_B", "add its directory with -I DIR"]);
}

#[test]
fn a_prefix_that_takes_other_constants_too_is_reported() {
    let header = "enum { Z_FALSE, Z_TRUE, Z_MAYBE = -1 };
        #define Z_OK 0
        #define Z_AGAIN 1
        #define Z_RETRY Z_AGAIN
        #define Z_BROKEN (-1)
        #define Z_LEVEL_OFF 0
        #define Z_LEVEL_FAST 1";
    let project = Project::new(header);
    let run = project.import("--prefix Z_");
    run.assert_reports(&["4 of the 9 names", "try --between Z_OK Z_BROKEN"]);
    let run = project.import("--prefix Z_ --between Z_OK Z_BROKEN");
    assert_eq!(run.codes(), "Z_OK=0 Z_AGAIN|Z_RETRY=1 Z_BROKEN=-1");
}

#[test]
fn the_macro_that_switches_the_codes_on_is_suggested() {
    let codes = "#ifndef E_H\n#define E_H\n#if defined(CAN1) || defined(CAN2)
        typedef enum { E_OK, E_IO } e_t;\n#else\ntypedef void e_t;\n#endif
        e_t open_it(void), close_it(void);\ne_t read_it(void);\ne_t write_it(void);\n#endif";
    for (includes, advice) in [
        ("", "-D CAN1"),
        ("#include <chip.h>", "--standalone -D CAN1"),
    ] {
        let project = Project::new(format!("{includes}\n{codes}"));
        for selection in ["--enum e_t", "--prefix E_"] {
            let command = format!("import acme.h --name acme --json {selection}");
            let (options, run) = follow_advice(&project, &command);
            assert_eq!((&*options, &*run.codes()), (advice, "E_OK=0 E_IO=1"));
        }
    }
}

#[test]
fn a_cast_to_a_type_that_nothing_declares_gets_a_definition() {
    let cast = "#define E_IO ((status_t)0x10)\n";
    for header in [cast.into(), format!("{cast}#define E_BUSY 2")] {
        let project = Project::new(header);
        project
            .import("--prefix E_")
            .assert_reports(&["`status_t`"]);
        let run = project.import("--prefix E_ -D status_t=int");
        assert!(run.codes().starts_with("E_IO=16") && run.stderr.is_empty());
    }
}

#[test]
fn failures_that_lie_apart_from_the_success_code_are_suggested_with_it() {
    let header = "
        #define Z_OK 0
        #define Z_FALSE 0
        #define Z_TRUE 1
        #define Z_HOST 1
        #define Z_ERR_IO (-7)
        #define Z_ERR_FULL (-8)
        #define Z_NOT_READY (-9)
        #define Z_NO_FLAGS 0";
    let advice = "--between Z_ERR_IO Z_NOT_READY --success Z_OK";
    let run = Project::new(header).import("--prefix Z_");
    run.assert_reports(&[&format!("try {advice}\n")]);
    let run = Project::new(header).import("--prefix Z_ --success 0");
    run.assert_reports(&["try --between Z_ERR_IO Z_NOT_READY\n"]);

    let run = Project::new(header).import(&format!("--prefix Z_ {advice}"));
    assert_eq!(
        run.codes(),
        "Z_OK=0 Z_ERR_IO=-7 Z_ERR_FULL=-8 Z_NOT_READY=-9"
    );
}
