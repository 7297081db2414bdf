//! `--guess-kinds` and `--kind`.

use crate::support::import;

const HEADER: &str = "enum io_status {
    IO_OK,
    IO_E_TIMEOUT,
    IO_E_NO_MEM,
    IO_E_INVALID_TIMEOUT,
    IO_ENOENT,
    IO_E_17, /* the feature is not supported */
    IO_E_18, /* not supported, or not found */
    IO_E_ODD,
    IO_E_WOULD_BLOCK,
    IO_WARN_BUSY,
};";

#[test]
fn a_plain_name_or_comment_gives_a_kind_and_no_guess_hides_a_failure() {
    let run = import(HEADER, "--enum io_status --guess-kinds");
    assert_eq!(
        run.column("kind"),
        [
            "Success",
            "TimedOut",
            "OutOfMemory",
            "InvalidArgument",
            "NotFound",
            "Unsupported",
            "Other",
            "Other",
            "Other",
            "Other"
        ]
    );
    run.assert_reports(&[
        "--kind IO_E_WOULD_BLOCK=Pending",
        "--kind IO_WARN_BUSY=Warning",
    ]);
    assert_eq!(
        import(HEADER, "--enum io_status").column("kind")[1..],
        ["Other"; 9]
    );
}

#[test]
fn the_last_kind_option_wins_and_overrules_a_guess() {
    let options = "--kind '*=Io' --kind '*_TIMEOUT = other' --kind '*BLOCK=pending' --kind X=Busy";
    let run = import(HEADER, &format!("--enum io_status --guess-kinds {options}"));
    assert_eq!(
        run.column("kind"),
        [
            "Success", "Other", "Io", "Other", "Io", "Io", "Io", "Io", "Pending", "Io"
        ]
    );
    assert_eq!(
        run.stderr,
        "retcode: --kind X matches no code outside --success\n"
    );
}

#[test]
fn a_bad_kind_option_is_refused() {
    for (option, message) in [
        ("Busy", "'*_AGAIN=Pending'"),
        ("A=Slow", "TimedOut"),
        ("A=Unlisted", "TimedOut"),
        ("A=Success", "--success"),
    ] {
        import(HEADER, &format!("--enum io_status --kind {option}")).assert_fails(2, &[message]);
    }
}

#[test]
fn a_word_counts_with_the_words_around_it() {
    let header = "enum e { E_LOCKED = 1, E_NOT_LOCKED, E_TOO_MANY_FILES, E_TOO_MANY_REQUESTS };";
    assert_eq!(
        import(header, "--enum e --guess-kinds").column("kind"),
        ["Busy", "InvalidState", "Exhausted", "Busy"]
    );
}
