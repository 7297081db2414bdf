//! `retcode decode --guess`: where an answer goes. Which answer it is, `lookup::lines` tests.

use fastrand::Rng;
use retcode_cli::line::{Guesser, Reader};

use super::{assert_adds, assert_live};
use crate::assert_fails;

const GUESS: &[&str] = &["decode", "--guess"];

#[test]
fn the_answer_goes_at_the_end_of_its_line() {
    assert_adds(
        GUESS,
        concat!(
            "I (263) sd: card has 257 blocks\n",
            "E (412) sd: init returned 0x107«  [ESP_ERR_TIMEOUT (esp-idf:0x107)]»\r\n",
            "\x1b[31m<err> é: write FAILED (-28)\x1b[0m«  [ENOSPC (zephyr:-28)]»\n",
            "write failed: «LFS_ERR_NOSPC (»littlefs:-28«)»\n",
            "wolfSSL error -308, then cudaFree failed (code 4)  [cudaErrorCudartUnloading (cuda-runtime:4)]\n",
            "clCreateBuffer (-61)«  [CL_INVALID_BUFFER_SIZE (opencl:-61)]»",
        ),
    );
}

#[test]
fn a_line_of_json_stays_valid_and_a_very_long_line_passes() {
    assert_adds(GUESS, "{\"m\":\"clFinish returned -5\"}\n");
    assert_adds(
        GUESS,
        "{\n  \"m\": \"clFinish returned -5\",\n  \"n\": 1\n}\n",
    );
    assert_adds(
        GUESS,
        &format!("{} clFinish returned -5\n", "x".repeat(4096)),
    );
}

#[test]
fn a_named_domain_is_a_clue_and_the_only_answer() {
    assert_adds(
        &[
            "decode", "--guess", "--domain", "littlefs", "--domain", "fatfs",
        ],
        concat!(
            "save failed: -28«  [LFS_ERR_NOSPC (littlefs:-28)]»\n",
            "save failed: 7«  [FR_DENIED (fatfs:7)]»\n",
            "saved 7 files\n",
            "clFinish returned -5\n",
        ),
    );
    assert_fails(
        &["decode", "--guess", "--domain", "litlefs"],
        2,
        "did you mean `littlefs`?",
    );
    assert_fails(&["decode", "--domain", "littlefs"], 2, "--guess");
}

#[test]
fn no_text_waits_for_the_end_of_its_line() {
    assert_live(
        GUESS,
        &[
            ("clFinish returned -", "clFinish returned -"),
            ("5", "5"),
            ("\r", "  [CL_OUT_OF_RESOURCES (opencl:-5)]\r"),
        ],
    );
}

#[test]
fn the_result_does_not_depend_on_how_the_log_is_cut_or_how_often_it_is_read() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "\n", "\r\n", " ", " ", ":", "(", ")", "=", "-5", "0x107", "2", "0", "é", "\x1b[31m", "failed",
        "errno ", "E (1) ", "<err> ", " clFinish returned -5 ", " cudaFree failed: 2\n", "status",
    ];
    let domains = crate::domains(Vec::new()).unwrap();
    let mut guesser = Guesser::new(Reader::new(&domains.tables, &[]));
    let mut guess = |log: &[u8], len: usize| {
        let mut out = Vec::new();
        log.chunks(len)
            .for_each(|piece| guesser.push(piece, &mut out));
        guesser.finish(&mut out);
        out
    };
    let mut changed = 0;
    for seed in 0..500 {
        let mut rng = Rng::with_seed(seed);
        let log: String = (0..20).map(|_| *rng.choice(PIECES).unwrap()).collect();
        let guessed = guess(log.as_bytes(), usize::MAX);
        changed += usize::from(guessed != log.as_bytes());
        assert!(guess(log.as_bytes(), rng.usize(1..9)) == guessed, "{log:?}");
        assert!(guess(&guessed, usize::MAX) == guessed, "{log:?}");
    }
    assert!(changed > 200, "only {changed} logs had an answer");
}
