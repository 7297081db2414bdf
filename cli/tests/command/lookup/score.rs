//! The score on lines in the shape of those in public bug reports. Their answers are model-labelled.
//!
//! Each row of a table has a line, the domains that are right or `-` for none, and the code.

use retcode_cli::line::{Guess, Guesser, Reader};

use crate::assert_fails;

/// Asserts how many lines at least get the right row first, and how many get it from `--guess`.
/// No line may get a wrong one from `--guess`.
fn assert_scores(table: &str, first: usize, sure: usize) {
    let domains = crate::domains(Vec::new()).unwrap();
    let reader = Reader::new(&domains.tables, &[]);
    let (mut firsts, mut sures) = (0, 0);
    for row in table.lines().skip(1) {
        let [line, right, code] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let is_right = |guess: &Guess<'_>| {
            right.split('|').any(|name| name == guess.table.name)
                && guess.code.unsigned_abs() == code.parse::<i32>().unwrap().unsigned_abs()
        };
        firsts += usize::from(reader.guesses(line).all.first().is_some_and(is_right));
        if let Some(guess) = reader.sure(line.as_bytes()) {
            assert!(is_right(&guess), "{line}: {}", guess.table.read(guess.code));
            sures += usize::from(guessed(line) != line);
        }
    }
    assert!(
        firsts >= first && sures >= sure,
        "{firsts} first, {sures} sure"
    );
}

fn guessed(log: &str) -> String {
    let domains = crate::domains(Vec::new()).unwrap();
    let (mut guesser, mut out) = (Guesser::new(Reader::new(&domains.tables, &[])), Vec::new());
    guesser.push(log.as_bytes(), &mut out);
    guesser.finish(&mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn the_score_keeps_its_floor() {
    assert_scores(include_str!("../../logs/lines.tsv"), 55, 48);
    assert_scores(include_str!("../../logs/more.tsv"), 72, 68);
}

#[test]
fn ordinary_lines_get_no_guess() {
    let log = include_str!("../../logs/quiet.txt");
    assert_eq!(guessed(log), log);
}

#[test]
fn a_line_that_speaks_against_its_best_reading_gets_none() {
    for line in [
        "<err> bt_smp: reason 0x8",
        "avcodec_receive_frame returned -35",
        "Access is denied. (os error 5)",
    ] {
        assert_fails(&["lookup", line], 1, "may be from another system");
    }
    assert_eq!(
        super::found(&["NCCL INFO Plugin load returned 2 : No such file or directory"])[0],
        "errno-linux ENOENT"
    );
}

#[test]
fn a_domain_that_prints_decimal_is_not_read_as_hex() {
    assert_fails(&["lookup", "curl:57"], 1, "no match");
    let shown = crate::run(&["lookup", "curl: (50) odd"], b"").stdout;
    assert!(!String::from_utf8(shown).unwrap().contains("CURLE_"));
}
